<!-- What differs between two stages, file by file. -->
<script setup lang="ts">
import { computed } from "vue";
import { changesBetween, loadSources } from "../view/sources";
import { useLoaded } from "../view/state";
import FileChanges from "./FileChanges.vue";

const props = defineProps<{ fromId: string; toId: string }>();
const { value: sources, notice } = useLoaded(loadSources);
const changes = computed(
  () => sources.value && changesBetween(sources.value, props.fromId, props.toId),
);
</script>

<template>
  <div class="diff">
    <p v-if="!changes" class="quiet">{{ notice }}</p>
    <template v-else>
      <p class="quiet">
        {{ changes.length || "No" }} {{ changes.length === 1 ? "file differs" : "files differ" }}.
        In a terminal: <code>just diff {{ fromId && `${fromId} ` }}{{ toId }}</code>
      </p>
      <FileChanges :changes="changes" />
    </template>
  </div>
</template>
