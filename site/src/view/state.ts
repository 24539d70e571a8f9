// State that only the browser has: what is loaded later, what the address holds, the clipboard.
import { onMounted, type Ref, ref, type ShallowRef, shallowRef, watch } from "vue";
import { findStage } from "./stages";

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
      notice.value = "This could not be loaded. Check your connection, and reload the page.";
    }
  });
  return { value, notice };
}

/** A choice that is kept in the address, so that it can be linked to. */
export function useQuery(
  name: string,
  initial: string,
  accept = (given: string): string | undefined => given,
): Ref<string> {
  const value = ref(initial);
  onMounted(() => {
    const given = new URLSearchParams(location.search).get(name);
    value.value = (given && accept(given)) || initial;
  });
  watch(value, (chosen) => {
    const url = new URL(location.href);
    url.searchParams.set(name, chosen);
    history.replaceState(history.state, "", url);
  });
  return value;
}

export function useStageQuery(name: string, initial: string): Ref<string> {
  return useQuery(name, initial, (given) => findStage(given)?.id);
}

export function useCopy(): { label: Ref<string>; copy(text: string): Promise<void> } {
  const label = ref("Copy");
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      label.value = "Copied";
    } catch {
      label.value = "Select it to copy";
    }
    setTimeout(() => {
      label.value = "Copy";
    }, 2000);
  };
  return { label, copy };
}
