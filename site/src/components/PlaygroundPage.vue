<!-- A prompt and skill files on one side, and the request that they make on the other. -->
<script setup lang="ts">
import { computed } from "vue";
import { openPlayground } from "../playground/open";
import { useLoaded } from "../view/state";
import RequestView from "./RequestView.vue";
import SkillEditor from "./SkillEditor.vue";
import StageSelect from "./StageSelect.vue";
import TurnSummary from "./TurnSummary.vue";

const { value: playground, notice } = useLoaded(openPlayground);
const preview = computed(() => playground.value?.preview());
</script>

<template>
  <main class="tool-page">
    <header>
      <div>
        <h1>Playground</h1>
        <p>Each stage's real code, in your browser. It calls no model and runs no script.</p>
      </div>
      <StageSelect v-if="playground" v-model="playground.input.setup.stageId" label="Stage" />
    </header>
    <p v-if="!playground || !preview" class="quiet">{{ notice }}</p>
    <div v-else class="playground">
      <section class="panel prompt-panel">
        <h2><label for="prompt">Prompt</label></h2>
        <textarea id="prompt" v-model="playground.input.setup.prompt" rows="2" spellcheck="false" autocapitalize="off" />
        <div class="suggestions">
          <span v-if="playground.examples.length" class="quiet">From the lesson:</span>
          <button v-for="setup in playground.examples" :key="setup.prompt" type="button" @click="playground.load(setup)">
            {{ setup.prompt }}
          </button>
        </div>
      </section>
      <div class="outcome">
        <TurnSummary :preview="preview" />
        <RequestView v-if="preview.request" :request="preview.request" />
      </div>
      <SkillEditor :playground="playground" />
    </div>
  </main>
</template>
