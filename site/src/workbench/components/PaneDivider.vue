<!-- Shares its parent's height between two panes, by dragging or by the arrow keys. -->
<script setup lang="ts">
const [MIN, MAX] = [15, 85];
/** The upper pane's part, in percent. */
const share = defineModel<number>({ required: true });

function set(percent: number): void {
  share.value = Math.round(Math.min(Math.max(percent, MIN), MAX));
}

function drag({ currentTarget, pointerId, clientY }: PointerEvent): void {
  const divider = currentTarget as HTMLElement;
  const area = divider.parentElement?.getBoundingClientRect();
  if (area && divider.hasPointerCapture(pointerId)) set((100 * (clientY - area.top)) / area.height);
}
</script>

<template>
  <hr
    class="pane-divider"
    tabindex="0"
    aria-label="Height of the editor"
    :aria-valuenow="share"
    :aria-valuemin="MIN"
    :aria-valuemax="MAX"
    @pointerdown.prevent="$event.currentTarget.setPointerCapture($event.pointerId)"
    @pointermove="drag"
    @keydown.up.prevent="set(share - 5)"
    @keydown.down.prevent="set(share + 5)"
  >
</template>
