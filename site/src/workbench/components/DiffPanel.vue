<!-- The learner's files against our solution, as `just diff mine N` shows them. -->
<script setup lang="ts">
import { shallowRef, watchEffect } from "vue";
import FileChanges from "../../components/FileChanges.vue";
import type { FileChange } from "../../view/sources";
import { NOT_LOADED } from "../../view/state";
import type { Workbench } from "../workbench";

const { bench } = defineProps<{ bench: Workbench }>();
const { workspace } = bench;
const changes = shallowRef<FileChange[] | null>();

watchEffect(async () => {
  const { files, given } = workspace;
  const diff = await import("../diff").catch(() => undefined);
  const found = diff ? await diff.changesFrom(files, given.solution) : null;
  if (files === workspace.files) changes.value = found;
});
</script>

<template>
  <div class="bench-scroll diff" tabindex="0" role="group" aria-label="Diff">
    <p class="quiet">
      <template v-if="changes === undefined">Loading…</template>
      <template v-else-if="changes === null">{{ NOT_LOADED }}</template>
      <template v-else-if="changes.length === 0">Your files are the same as our solution.</template>
      <template v-else>From your files (<span class="minus">-</span>) to our solution (<span class="plus">+</span>). Yours may differ and still be right.</template>
    </p>
    <FileChanges :changes="changes ?? []" />
  </div>
</template>
