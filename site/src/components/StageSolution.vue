<!-- A stage's solution, which is not loaded until the reader asks for it, and its walk-through. -->
<script setup lang="ts">
import { ref } from "vue";
import { findStage, stageBefore } from "../view/stages";
import LineCounts from "./LineCounts.vue";
import StageDiff from "./StageDiff.vue";

const props = defineProps<{ stageId: string }>();
const [stage, before] = [findStage(props.stageId), stageBefore(props.stageId)];
const isOpen = ref(false);
</script>

<template>
  <details v-if="stage" class="solution" @toggle="isOpen = $event.target.open">
    <summary>
      {{ isOpen ? "Hide" : "Show" }} {{ before ? "the solution" : "the code" }}
      <LineCounts :added="stage.added" :removed="stage.removed" />
    </summary>
    <StageDiff v-if="isOpen" :from-id="before?.id ?? ''" :to-id="stage.id" />
    <slot />
  </details>
</template>
