<!-- Chooses a file. -->
<script setup lang="ts">
import { shortPath } from "../playground/project";

defineProps<{ paths: string[]; current?: string; short?: boolean }>();
defineEmits<{ open: [path: string] }>();
</script>

<template>
  <ul class="file-list" aria-label="Files">
    <li v-for="path in paths" :key="path">
      <button type="button" :aria-current="path === current" @click="$emit('open', path)">
        {{ short ? shortPath(path) : path }}
      </button>
    </li>
  </ul>
</template>
