<!-- Where these files came from, and the way back from the last change to them. -->
<script setup lang="ts">
import { computed } from "vue";
import { storageWarning } from "../storage";
import type { Workspace } from "../workspace";

const { workspace } = defineProps<{ workspace: Workspace }>();
const before = workspace.previousStage?.number;
const text = computed(() => {
  if (workspace.lastUndone) return `Undone: ${workspace.lastUndone.label}`;
  if (workspace.hasNewerCodeBefore && !workspace.origin)
    return "This is the work that you left here.";
  if (workspace.lastChange) return workspace.lastChange.label;
  if (workspace.origin === "own") return `You go on with your own code from stage ${before}.`;
  if (workspace.origin && before) return `You begin with our solution to stage ${before}.`;
  return storageWarning.value ? "" : "Your work is saved as you type.";
});
</script>

<template>
  <div class="bench-notice work-notice">
    <span role="status">{{ text }}</span>
    <button v-if="workspace.hasNewerCodeBefore" type="button" @click="workspace.bringEarlierCode()">
      Bring my code from stage {{ before }}
    </button>
    <button type="button" :aria-disabled="!workspace.lastChange" :title="workspace.lastChange?.label" @click="workspace.lastChange && workspace.undo()">Undo</button>
    <button type="button" :aria-disabled="!workspace.lastUndone" :title="workspace.lastUndone?.label" @click="workspace.lastUndone && workspace.redo()">Redo</button>
    <button type="button" @click="workspace.startOver()">Start over</button>
  </div>
</template>
