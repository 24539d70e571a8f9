<!-- A line of a report. A place in the learner's code leads to it. -->
<script setup lang="ts">
import type { MarkedLine } from "../../engine/marked-text";
import { hangOf, piecesOf } from "../report-lines";
import type { Workbench } from "../workbench";

defineProps<{ line: MarkedLine; bench: Workbench }>();
</script>

<template>
  <div class="report-line" :style="{ '--hang': `${hangOf(line)}ch` }">
    <template v-for="({ text, colours, place }, at) in piecesOf(line, bench.workspace.files)" :key="at">
      <button v-if="place" type="button" @click="bench.open(place.path, { line: place.line, focus: true })">{{ text }}</button>
      <slot v-else :text="text"><span :class="colours">{{ text }}</span></slot>
    </template>
  </div>
</template>
