<!-- Goes to another stage's workbench. -->
<script setup lang="ts">
import { withBase } from "vitepress";
import { ref } from "vue";
import type { StagePage } from "../../course";
import { stageAfter, stageBefore, stages } from "../../view/stages";

const props = defineProps<{ stage: StagePage; passed: number[] }>();
const [before, after] = [stageBefore(props.stage.id), stageAfter(props.stage.id)];
const menu = ref<HTMLDetailsElement>();

function close(): void {
  menu.value?.querySelector("summary")?.focus();
  menu.value?.removeAttribute("open");
}

/** Safari gives a clicked link no focus, so a move to nowhere does not count as leaving. */
function closeIfLeft({ relatedTarget }: FocusEvent): void {
  if (relatedTarget instanceof Node && !menu.value?.contains(relatedTarget)) {
    menu.value?.removeAttribute("open");
  }
}
</script>

<template>
  <nav class="stage-switcher" aria-label="Stages">
    <a v-if="before" class="bench-button" :href="withBase(before.solveLink)" aria-label="Previous stage">←</a>
    <details ref="menu" @keydown.esc="close" @focusout="closeIfLeft">
      <summary class="bench-button">Stage {{ stage.number }} of {{ stages.at(-1).number }}</summary>
      <ol>
        <li v-for="{ id, number, title, solveLink } in stages" :key="id">
          <a :href="withBase(solveLink)" :aria-current="id === stage.id ? 'page' : undefined">
            <span class="stage-number">{{ number }}</span> {{ title }}
            <span v-if="passed.includes(number)" class="plus" role="img" aria-label="passed">✓</span>
          </a>
        </li>
      </ol>
    </details>
    <a v-if="after" class="bench-button" :href="withBase(after.solveLink)" aria-label="Next stage">→</a>
  </nav>
</template>
