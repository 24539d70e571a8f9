<!-- A stage's solution, which is not loaded until the reader asks for it, and its walk-through. -->
<script setup lang="ts">
import { onMounted, ref } from "vue";
import { findStage, stageBefore } from "../view/stages";
import LineCounts from "./LineCounts.vue";
import StageDiff from "./StageDiff.vue";

const props = defineProps<{ stageId: string }>();
const [stage, before] = [findStage(props.stageId), stageBefore(props.stageId)];
const isOpen = ref(false);
const fold = ref<HTMLDetailsElement>();

// A link to the walk-through has asked for it.
onMounted(() => {
  if (fold.value && location.hash === "#walk-through") fold.value.open = true;
});
</script>

<template>
  <details v-if="stage" ref="fold" class="solution" data-fold="solution" @toggle="isOpen = $event.target.open">
    <summary>
      {{ isOpen ? "Hide" : "Show" }} {{ before ? "the solution" : "the code" }}
      <LineCounts :added="stage.added" :removed="stage.removed" />
    </summary>
    <StageDiff v-if="isOpen" :from-id="before?.id ?? ''" :to-id="stage.id" />
    <slot />
  </details>
</template>
