<!-- Copies a text to the clipboard. -->
<script setup lang="ts">
import { useCopy } from "../view/state";

const props = defineProps<{ text: string; label?: string }>();
const { label: shown, copy } = useCopy(props.label ?? "Copy");
</script>

<template>
  <button type="button" class="copy-button" aria-live="polite" @click="copy(text)">{{ shown }}</button>
</template>
