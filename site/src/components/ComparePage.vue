<!-- Any stage against any other. -->
<script setup lang="ts">
import { lastCoreStage, stageBefore } from "../view/stages";
import { useStageQuery } from "../view/state";
import StageDiff from "./StageDiff.vue";
import StageSelect from "./StageSelect.vue";

const fromId = useStageQuery("from", (stageBefore(lastCoreStage.id) ?? lastCoreStage).id);
const toId = useStageQuery("to", lastCoreStage.id);
</script>

<template>
  <main class="tool-page">
    <header>
      <div>
        <h1>Compare stages</h1>
        <p>The whole program at one stage, against the whole program at another.</p>
      </div>
      <StageSelect v-model="fromId" label="From" />
      <StageSelect v-model="toId" label="To" />
    </header>
    <StageDiff :from-id="fromId" :to-id="toId" />
  </main>
</template>
