<!-- One run of an agent: each request, tool call and result, and then what it printed. -->
<script setup lang="ts">
import { counted, describeCall } from "@petite/runtime";
import { reactive } from "vue";
import RequestParts from "../../components/RequestParts.vue";
import type { Transcript } from "../../engine";

const props = defineProps<{ transcript: Transcript; opensFirstRequest?: boolean }>();
/** By number. A closed request is not rendered, as each repeats all that came before it. */
const isOpen = reactive<Record<number, boolean>>({ 1: props.opensFirstRequest });
</script>

<template>
  <div class="run-view">
    <ol>
      <li v-for="(step, at) in transcript.steps" :key="at" :class="`step-${step.type}`">
        <details v-if="step.type === 'request'" :open="isOpen[step.number]" @toggle="isOpen[step.number] = $event.target.open">
          <summary><strong>Request {{ step.number }}</strong> <span class="quiet">~{{ counted(step.request.tokens, "token") }}</span></summary>
          <RequestParts v-if="isOpen[step.number]" :request="step.request" />
        </details>
        <details v-else-if="step.type === 'call'">
          <summary><strong>Tool call</strong> <code>{{ describeCall(step.call) }}</code></summary>
          <pre>{{ step.call.arguments }}</pre>
        </details>
        <template v-else-if="step.type === 'result'">
          <strong :class="{ minus: step.failed }">{{ step.failed ? "The tool failed" : "Result" }}</strong>
          <pre>{{ step.text.trimEnd() }}</pre>
        </template>
        <template v-else-if="step.type === 'answer'">
          <strong>Answer</strong>
          <pre>{{ step.text.trimEnd() }}</pre>
        </template>
        <pre v-else>{{ step.text }}</pre>
      </li>
    </ol>
    <p v-if="transcript.stopped" class="problem">{{ transcript.stopped }}</p>
    <div class="terminal run-output">
      <p>Printed{{ transcript.code ? `, with exit code ${transcript.code}` : "" }}</p>
      <pre v-if="transcript.stderr" class="stderr">{{ transcript.stderr.trimEnd() }}</pre>
      <pre class="stdout">{{ transcript.stdout.trimEnd() || (transcript.stderr ? "" : "(nothing)") }}</pre>
    </div>
    <details v-for="(text, path) in transcript.changed" :key="path" class="file">
      <summary><span class="path">{{ path }}</span> <span class="tag">{{ text === null ? "deleted" : "written" }} in this run only</span></summary>
      <pre>{{ text }}</pre>
    </details>
  </div>
</template>
