<!-- One line of shell, to copy. -->
<script setup lang="ts">
import CopyButton from "./CopyButton.vue";

defineProps<{ command: string }>();
</script>

<template>
  <div class="command">
    <pre>{{ command }}</pre>
    <CopyButton :text="command" />
  </div>
</template>
