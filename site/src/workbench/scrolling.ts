// Keeps the newest part of a panel in view, as a terminal does.
import { onActivated, type Ref, ref, watch } from "vue";

/** Gives back a ref for the element that scrolls. It goes to its end whenever `content` changes. */
export function useScrollToEnd(content: () => unknown): Ref<HTMLElement | undefined> {
  const element = ref<HTMLElement>();
  const scroll = (): void => element.value?.scrollTo({ top: element.value.scrollHeight });
  watch(content, scroll, { flush: "post" });
  onActivated(scroll);
  return element;
}
