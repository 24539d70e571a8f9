<!-- One of a lesson's examples: its command, and what that prints. -->
<script setup lang="ts">
import { withBase } from "vitepress";
import { findStage } from "../view/stages";
import CommandLine from "./CommandLine.vue";

const props = defineProps<{ stageId: string; index: number }>();
const example = findStage(props.stageId)?.examples[props.index];
</script>

<template>
  <div v-if="example" class="terminal example">
    <CommandLine :command="example.command" />
    <div class="expected">
      <span>Expected output</span>
      <a v-if="example.setup" :href="withBase(`/playground.html?stage=${stageId}&example=${index}`)">
        Run it in the playground
      </a>
      <pre>{{ example.expected }}</pre>
    </div>
  </div>
</template>
