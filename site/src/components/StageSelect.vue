<!-- Chooses a stage. The slot takes more options. -->
<script setup lang="ts">
import { PARTS } from "../view/parts";
import { stages } from "../view/stages";

defineProps<{ label: string }>();
const stageId = defineModel<string>();
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select v-model="stageId" :aria-label="label">
      <optgroup v-for="({ title: heading }, part) in PARTS" :key="part" :label="heading">
        <option v-for="{ id, number, title } in stages.filter((stage) => stage.part === part)" :key="id" :value="id">{{ number }}: {{ title }}</option>
      </optgroup>
      <slot />
    </select>
  </label>
</template>
