<!-- A diff, file by file. -->
<script setup lang="ts">
import type { FileChange } from "../view/sources";
import CodeRows from "./CodeRows.vue";
import LineCounts from "./LineCounts.vue";

defineProps<{ changes: FileChange[] }>();
</script>

<template>
  <details v-for="file in changes" :key="file.path" class="file" open>
    <summary>
      <span class="path">{{ file.path }}</span>
      <span v-if="file.status !== 'changed'" class="tag">{{ file.status }}</span>
      <LineCounts :added="file.added" :removed="file.removed" />
    </summary>
    <CodeRows :rows="file.rows" />
  </details>
</template>
