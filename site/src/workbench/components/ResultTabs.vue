<!-- Under the editor: the checks' report, hints, the prompt box and the diff. -->
<script setup lang="ts">
import { nextTick, ref, watch } from "vue";
import { focusNeighbour } from "../keyboard";
import { TABS, type Workbench } from "../workbench";
import ChecksPanel from "./ChecksPanel.vue";
import DiffPanel from "./DiffPanel.vue";
import HintsPanel from "./HintsPanel.vue";
import PromptPanel from "./PromptPanel.vue";

const { bench } = defineProps<{ bench: Workbench }>();
const { view } = bench;
const panels = { Checks: ChecksPanel, Hints: HintsPanel, Prompt: PromptPanel, Diff: DiffPanel };
const panel = ref<HTMLElement>();

// A button that leads to another tab goes away with its own, and would take the focus along.
watch(
  () => view.tab,
  async (tab) => {
    if (!panel.value?.contains(document.activeElement)) return;
    await nextTick();
    document.getElementById(`tab-${tab}`)?.focus();
  },
);
</script>

<template>
  <div class="bench-results">
    <div class="bench-tabs" role="tablist" aria-label="Results" @keydown="focusNeighbour($event)?.click()">
      <button
        v-for="tab in TABS"
        :id="`tab-${tab}`"
        :key="tab"
        type="button"
        role="tab"
        :aria-selected="tab === view.tab"
        :tabindex="tab === view.tab ? 0 : -1"
        @click="view.tab = tab"
      >
        {{ tab }}
      </button>
    </div>
    <div ref="panel" class="bench-panel" role="tabpanel" :aria-labelledby="`tab-${view.tab}`">
      <KeepAlive exclude="DiffPanel">
        <component :is="panels[view.tab]" :bench="bench" />
      </KeepAlive>
    </div>
  </div>
</template>
