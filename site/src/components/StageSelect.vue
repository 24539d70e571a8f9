<!-- Chooses a stage. -->
<script setup lang="ts">
import { stages } from "../view/stages";

defineProps<{ label: string }>();
const stageId = defineModel<string>();
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select v-model="stageId" :aria-label="label">
      <option v-for="{ id, number, title } in stages" :key="id" :value="id">{{ number }}: {{ title }}</option>
    </select>
  </label>
</template>
