<!-- Every page loads this component. Only the playground loads the editor and the engine. -->
<script setup lang="ts">
import { useLoaded } from "../../view/state";

const { value: panes, notice } = useLoaded(() => import("./PlaygroundPanes.vue"));
</script>

<template>
  <main class="tool-page playground-page">
    <header>
      <div>
        <h1>Playground</h1>
        <p>Each stage's real agent, on the practice model. It runs again as you type.</p>
      </div>
    </header>
    <component :is="panes.default" v-if="panes" />
    <p v-else class="quiet">{{ notice }}</p>
  </main>
</template>
