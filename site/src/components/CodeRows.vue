<!-- Highlighted lines of a file or of a diff. -->
<script setup lang="ts">
import type { Row } from "../view/sources";

defineProps<{ rows: Row[] }>();
</script>

<template>
  <div class="code-rows">
    <div v-for="(row, at) in rows" :key="at" class="row" :class="row.kind" :data-number="row.number">
      <span class="sign">{{ row.sign }}</span>
      <span v-for="([text, kind], index) in row.tokens" :key="index" :data-token="kind">{{ text }}</span>
      <br v-if="row.tokens.every(([text]) => !text)">
    </div>
  </div>
</template>
