<!-- The lines that a change adds and removes. -->
<script setup lang="ts">
defineProps<{ added: number; removed: number }>();
</script>

<template>
  <span class="counts"><span class="plus">+{{ added }}</span> <span class="minus">-{{ removed }}</span></span>
</template>
