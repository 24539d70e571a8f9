// Keeps a result up to date with a job that changes as the visitor types.
import { type ShallowReactive, shallowReactive, watch } from "vue";
import { type Job, type Result, run } from "./run";

const PAUSE_MS = 150;

export interface Live {
  result?: Result;
  /** Why there is no result. */
  failure?: string;
  /** True while `result` is that of an earlier job. */
  isStale: boolean;
}

/** A run is never aborted, as that costs a new worker. The latest job waits for it instead. */
export function useLiveResult(latest: () => Job | undefined): ShallowReactive<Live> {
  const live = shallowReactive<Live>({ isStale: true });
  let queue = Promise.resolve();
  watch(
    latest,
    (job, _, onCleanup) => {
      let isLatest = true;
      const start = async (): Promise<void> => {
        if (!job || !isLatest) return;
        const outcome = await outcomeOf(job);
        if (isLatest) Object.assign(live, { result: undefined, failure: undefined }, outcome);
      };
      const timer = setTimeout(() => {
        queue = queue.then(start);
      }, PAUSE_MS);
      live.isStale = true;
      onCleanup(() => {
        isLatest = false;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );
  return live;
}

async function outcomeOf(job: Job): Promise<Live> {
  if (job.scene.prompts.length === 0) return { isStale: false, failure: "Type a prompt." };
  try {
    return { isStale: false, result: await run(job) };
  } catch (error) {
    return { isStale: false, failure: (error as Error).message };
  }
}
