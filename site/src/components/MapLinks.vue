<!-- The stages that stand at one place on the map. -->
<script setup lang="ts">
import { withBase } from "vitepress";
import type { StagePage } from "../course";
import { standing } from "../view/stages";

defineProps<{ stages: StagePage[]; stageId?: string }>();
</script>

<template>
  <a
    v-for="stage in stages"
    :key="stage.id"
    class="map-part"
    :class="standing(stage, stageId)"
    :href="withBase(stage.link)"
    :title="stage.goal"
    :aria-current="stage.id === stageId ? 'page' : undefined"
  ><span class="stage-number">{{ stage.number }}</span> {{ stage.title }}</a>
</template>
