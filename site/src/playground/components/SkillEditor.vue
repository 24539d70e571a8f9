<!-- The playground's files. -->
<script setup lang="ts">
import { computed, nextTick, ref } from "vue";
import CodeEditor from "../../workbench/components/CodeEditor.vue";
import { shortPath } from "../project";
import type { Playground } from "../state";

const { playground } = defineProps<{ playground: Playground }>();
const [name, refusal, editor] = [ref(""), ref<string>(), ref()];
const files = computed(() => playground.files);
const scene = computed(() => playground.scene);
const draft = computed(() => playground.state.draft);
const isSamples = computed(
  () => !scene.value.folder && !scene.value.catalogBudget && !Object.keys(playground.edits).length,
);
const lastChange = computed(() => {
  const undone = draft.value.redo.at(-1);
  return undone ? `Undone: ${undone.label}` : draft.value.undo.at(-1)?.label;
});

async function add(): Promise<void> {
  refusal.value = playground.addFile(name.value);
  if (refusal.value) return;
  name.value = "";
  await nextTick();
  editor.value?.focus();
}
</script>

<template>
  <section class="panel editor">
    <h2>Files</h2>
    <button type="button" class="action" :aria-disabled="isSamples" @click="isSamples || playground.backToSamples()">Back to the samples</button>
    <p v-if="scene.folder" class="quiet setting">This example runs in <code>{{ scene.folder }}</code>.</p>
    <p v-if="scene.catalogBudget" class="quiet setting">This example gives the catalog a budget of {{ scene.catalogBudget }} characters.</p>
    <form class="field-row" @submit.prevent="add">
      <input v-model="name" aria-label="New skill or file" placeholder="owl, or owl/scripts/hoot.sh" autocapitalize="off" autocomplete="off" spellcheck="false">
      <button type="submit" class="action">Add</button>
    </form>
    <p v-if="refusal" class="problem" role="alert">{{ refusal }}</p>
    <div class="field-row last-change" :hidden="!lastChange">
      <span class="quiet" role="status">{{ lastChange }}</span>
      <button type="button" class="action" :aria-disabled="!draft.undo.length" @click="playground.step('undo')">Undo</button>
      <button type="button" class="action" :aria-disabled="!draft.redo.length" @click="playground.step('redo')">Redo</button>
    </div>
    <template v-if="playground.openPath">
      <div class="field-row">
        <select :value="playground.openPath" aria-label="File" @change="playground.view.chosenPath = $event.target.value">
          <option v-for="(_, path) in files" :key="path" :value="path">{{ shortPath(path) }}{{ path in playground.edits ? " (edited)" : "" }}</option>
        </select>
        <button type="button" class="action" @click="playground.delete(playground.openPath)">Delete</button>
      </div>
      <CodeEditor ref="editor" :key="scene.folder" :files="files" :path="playground.openPath" @focusin="playground.view.chosenPath = playground.openPath" @change="(path, text) => playground.edit(path, text)" />
    </template>
    <p v-else class="quiet">This project has no files.</p>
  </section>
</template>
