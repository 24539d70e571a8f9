<!-- Copies a text to the clipboard. -->
<script setup lang="ts">
import { useCopy } from "../view/state";

defineProps<{ text: string }>();
const { label, copy } = useCopy();
</script>

<template>
  <button type="button" class="copy-button" aria-live="polite" @click="copy(text)">{{ label }}</button>
</template>
