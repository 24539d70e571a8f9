<!-- The whole program at any stage. -->
<script setup lang="ts">
import { computed } from "vue";
import { loadSources, pathsAt, rowsOf } from "../view/sources";
import { lastCoreStage } from "../view/stages";
import { useLoaded, useQuery, useStageQuery } from "../view/state";
import CodeRows from "./CodeRows.vue";
import FileList from "./FileList.vue";
import StageSelect from "./StageSelect.vue";

const AGENT = "src/agent.ts";
const { value: sources, notice } = useLoaded(loadSources);
const stageId = useStageQuery("stage", lastCoreStage.id);
const chosen = useQuery("file", AGENT);
const paths = computed(() => (sources.value ? pathsAt(sources.value, stageId.value) : []));
const path = computed(() => (paths.value.includes(chosen.value) ? chosen.value : AGENT));
</script>

<template>
  <main class="tool-page">
    <header>
      <div>
        <h1>Source</h1>
        <p>The whole program, as <code>just stage {{ stageId }}</code> lays it out.</p>
      </div>
      <StageSelect v-model="stageId" label="Stage" />
    </header>
    <p v-if="!sources" class="quiet">{{ notice }}</p>
    <div v-else class="source">
      <FileList :paths="paths" :current="path" @open="chosen = $event" />
      <section class="file">
        <h2 class="path">{{ path }}</h2>
        <CodeRows :rows="rowsOf(sources, stageId, path)" />
      </section>
    </div>
  </main>
</template>
