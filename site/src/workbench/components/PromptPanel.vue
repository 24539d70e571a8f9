<!-- Runs the learner's agent on a prompt, with the practice model. -->
<script setup lang="ts">
import { ref } from "vue";
import { plainLines } from "../report-lines";
import type { Workbench } from "../workbench";
import ReportLine from "./ReportLine.vue";
import RunView from "./RunView.vue";

const { bench } = defineProps<{ bench: Workbench }>();
const { prompting, view, workspace } = bench;
const prompt = ref("");

// An example that needs another project or budget would not do here what the lesson says.
const examples = new Set(
  workspace.stage.examples.flatMap(({ setup }) =>
    setup?.stageId === workspace.stage.id && !setup.files && !setup.catalogBudget
      ? setup.prompt
      : [],
  ),
);

function run(text: string): void {
  prompt.value = text;
  if (text.trim()) bench.runPrompts([text]);
}
</script>

<template>
  <div class="prompt-box">
    <form @submit.prevent="run(prompt)">
      <input v-model="prompt" aria-label="Prompt" placeholder="A prompt for your agent" required autocapitalize="off" autocomplete="off" spellcheck="false">
      <button type="submit" class="bench-button primary">Send</button>
      <button v-if="prompting.isRunning" type="button" class="bench-button" @click="prompting.stop()">Stop</button>
    </form>
    <div class="bench-scroll" tabindex="0" role="group" aria-label="The run">
      <div v-if="examples.size" class="suggestions">
        <span class="quiet">From the lesson:</span>
        <button v-for="example in examples" :key="example" type="button" @click="run(example)">{{ example }}</button>
      </div>
      <div aria-live="polite">
        <p v-if="prompting.isRunning" class="quiet">Running…</p>
        <div v-else-if="prompting.failure" class="report">
          <ReportLine v-for="(line, at) in plainLines(prompting.failure)" :key="at" :line="line" :bench="bench" />
        </div>
        <RunView v-else-if="view.transcript" :transcript="view.transcript" />
        <p v-else class="quiet">
          Your agent runs among your files and talks to the practice model, which is no language
          model: it follows plain instructions like those in the lesson.
        </p>
      </div>
    </div>
  </div>
</template>
