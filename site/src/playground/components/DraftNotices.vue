<!-- Whose skills are on show, what the address leaves out, and whether edits are being saved. -->
<script setup lang="ts">
import { computed } from "vue";
import { storageProblem } from "../../workbench/storage";
import { MAX_SHARED_BYTES } from "../address";
import { shortPath } from "../project";
import type { Playground } from "../state";

const RESCUE = "Copy the link to keep your skills and prompts.";
const STORAGE = {
  off: `This browser's storage is turned off, so your edits are not being saved. ${RESCUE}`,
  full: `This browser's storage is full, so your edits are not being saved. ${RESCUE}`,
  newer:
    "Your edits were saved by a newer version of this site. Reload the page to go on with them.",
  damaged: "Some saved edits could not be read, so this page has started afresh.",
};

const { playground } = defineProps<{ playground: Playground }>();
const { state } = playground;
const omitted = computed(() => playground.shared.omitted.map(shortPath).join(", "));
const hasEdits = computed(() => Object.keys(playground.edits).length > 0);
</script>

<template>
  <div class="notices">
    <p v-if="state.problem" class="problem" role="alert">{{ state.problem }}</p>
    <p v-if="playground.view.loadProblem" class="problem" role="alert">{{ playground.view.loadProblem }}</p>
    <p v-if="storageProblem" class="problem" role="alert">{{ STORAGE[storageProblem] }}</p>
    <p v-if="state.slot === 'shared'" class="notice shared">
      <span>
        You see the skills that this address was made with.
        <template v-if="playground.hasOtherEdits">Your own edits are kept apart, unchanged.</template>
      </span>
      <button v-if="playground.hasOtherEdits" type="button" class="action" @click="playground.switchTo('own')">Back to my edits</button>
      <button v-if="hasEdits" type="button" class="action" @click="playground.keepShared()">Keep these skills</button>
    </p>
    <p v-else-if="playground.hasOtherEdits" class="quiet">
      You also have edits to skills that were shared with you.
      <button type="button" class="action" @click="playground.switchTo('shared')">Show those</button>
    </p>
    <p v-if="omitted" class="notice omitted">
      <span>
        The address leaves out {{ omitted }}. It carries Markdown and data files, up to
        {{ MAX_SHARED_BYTES / 1024 }} KB, and never a script.
      </span>
    </p>
  </div>
</template>
