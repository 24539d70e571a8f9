<!-- The playground's files. -->
<script setup lang="ts">
import type { Playground } from "../playground/state";
import FileList from "./FileList.vue";

defineProps<{ playground: Playground }>();
</script>

<template>
  <section class="panel editor">
    <h2>Skills</h2>
    <button v-if="playground.isEdited || playground.input.setup.files || playground.input.setup.catalogBudget" type="button" class="action" @click="playground.reset()">
      Back to the samples
    </button>
    <p v-if="playground.input.setup.catalogBudget" class="quiet">
      This example gives the catalog a budget of {{ playground.input.setup.catalogBudget }} characters.
    </p>
    <FileList :paths="Object.keys(playground.files)" :current="playground.openPath" short @open="playground.input.openPath = $event" />
    <template v-if="playground.openPath">
      <div class="open-file">
        <label for="file-text" class="path">{{ playground.openPath }}</label>
        <button type="button" class="action" @click="playground.edit(null)">Delete</button>
      </div>
      <textarea id="file-text" :value="playground.files[playground.openPath]" rows="11" spellcheck="false" autocapitalize="off" @input="playground.edit($event.target.value)" />
    </template>
    <p v-else class="quiet">This project has no skills.</p>
    <form class="new-file" @submit.prevent="playground.addFile()">
      <input v-model="playground.input.newName" aria-label="New skill or file" placeholder="owl, or owl/scripts/hoot.sh" autocapitalize="off">
      <button type="submit" class="action">Add</button>
    </form>
    <p v-if="playground.input.problem" class="problem" role="alert">{{ playground.input.problem }}</p>
  </section>
</template>
