<!-- The playground's request. -->
<script setup lang="ts">
import type { RequestSummary } from "../engine";
import RequestParts from "./RequestParts.vue";

defineProps<{ request: RequestSummary }>();
</script>

<template>
  <section class="panel request">
    <h2>The request <span class="quiet">~{{ request.tokens }} tokens</span></h2>
    <RequestParts :request="request" />
  </section>
</template>
