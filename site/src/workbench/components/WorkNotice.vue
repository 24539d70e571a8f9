<!-- Where these files came from, whether they are being saved, and the way back from the last change to them. -->
<script setup lang="ts">
import { computed } from "vue";
import { storageProblem } from "../storage";
import type { Workspace } from "../workspace";

const RESCUE = "It lasts until you close or reload this tab. Use Download to keep it.";
const WARNINGS = {
  off: `This browser's storage is turned off, so your work is not being saved. ${RESCUE}`,
  full: `This browser's storage is full, so your work is not being saved. ${RESCUE}`,
  newer:
    "Your work was saved by a newer version of this site. Reload the page to go on with it. " +
    "Edits made here are not saved: use Download to keep them.",
  damaged: "Some saved work could not be read, so this page has started afresh.",
};

const { workspace } = defineProps<{ workspace: Workspace }>();
const before = workspace.previousStage?.number;
const text = computed(() => {
  if (workspace.lastUndone) return `Undone: ${workspace.lastUndone.label}`;
  if (workspace.isBehind) return "This is the work that you left here.";
  if (workspace.lastChange) return workspace.lastChange.label;
  if (workspace.origin === "own") return `You go on with your own code from stage ${before}.`;
  if (workspace.origin && before) return `You begin with our solution to stage ${before}.`;
  return storageProblem.value ? "" : "Your work is saved as you type.";
});
</script>

<template>
  <p v-if="storageProblem" class="bench-notice warning" role="alert">{{ WARNINGS[storageProblem] }}</p>
  <div class="bench-notice work-notice">
    <span role="status">{{ text }}</span>
    <button v-if="workspace.canBringEarlierCode" type="button" @click="workspace.bringEarlierCode()">
      Bring my code from stage {{ before }}
    </button>
    <button type="button" :aria-disabled="!workspace.lastChange" :title="workspace.lastChange?.label" @click="workspace.lastChange && workspace.undo()">Undo</button>
    <button type="button" :aria-disabled="!workspace.lastUndone" :title="workspace.lastUndone?.label" @click="workspace.lastUndone && workspace.redo()">Redo</button>
    <button type="button" @click="workspace.startOver()">Start over</button>
  </div>
</template>
