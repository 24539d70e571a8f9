<!-- Any stage against any other. -->
<script setup lang="ts">
import { useQuery } from "../view/address";
import { findStage, lastCoreStage, stageBefore } from "../view/stages";
import StageDiff from "./StageDiff.vue";
import StageSelect from "./StageSelect.vue";

const { choice, choose } = useQuery((query) => {
  const to = findStage(query.get("to")) ?? lastCoreStage;
  const from = findStage(query.get("from")) ?? stageBefore(to.id) ?? to;
  return { from: from.id, to: to.id };
});
</script>

<template>
  <main class="tool-page">
    <header>
      <div>
        <h1>Compare stages</h1>
        <p>The whole program at one stage, against the whole program at another.</p>
      </div>
      <template v-if="choice">
        <StageSelect :model-value="choice.from" label="From" @update:model-value="choose({ ...choice, from: $event })" />
        <StageSelect :model-value="choice.to" label="To" @update:model-value="choose({ ...choice, to: $event })" />
      </template>
    </header>
    <StageDiff v-if="choice" :from-id="choice.from" :to-id="choice.to" />
    <p v-else class="quiet">Loading…</p>
  </main>
</template>
