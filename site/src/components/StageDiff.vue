<!-- What differs between two stages, file by file. -->
<script setup lang="ts">
import { computed } from "vue";
import { changesBetween, loadSources } from "../view/sources";
import { useLoaded } from "../view/state";
import CodeRows from "./CodeRows.vue";
import LineCounts from "./LineCounts.vue";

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
      <details v-for="file in changes" :key="file.path" class="file" open>
        <summary>
          <span class="path">{{ file.path }}</span>
          <span v-if="file.status !== 'changed'" class="tag">{{ file.status }}</span>
          <LineCounts :added="file.added" :removed="file.removed" />
        </summary>
        <CodeRows :rows="file.rows" />
      </details>
    </template>
  </div>
</template>
