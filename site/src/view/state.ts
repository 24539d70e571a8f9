// State that only the browser has: what is loaded later, and the clipboard.
import { onMounted, type Ref, ref, type ShallowRef, shallowRef } from "vue";

export const NOT_LOADED = "This could not be loaded. Check your connection, and reload the page.";

export interface Loading<T> {
  value: ShallowRef<T | undefined>;
  /** What to show for as long as there is no value. */
  notice: Ref<string>;
}

export function useLoaded<T>(load: () => Promise<T>): Loading<T> {
  const value = shallowRef<T>();
  const notice = ref("Loading…");
  onMounted(async () => {
    try {
      value.value = await load();
    } catch {
      notice.value = NOT_LOADED;
    }
  });
  return { value, notice };
}

export function useCopy(action: string): { label: Ref<string>; copy(text: string): Promise<void> } {
  const label = ref(action);
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      label.value = "Copied";
    } catch {
      label.value = "Select it to copy";
    }
    setTimeout(() => {
      label.value = action;
    }, 2000);
  };
  return { label, copy };
}
