// The learner's files at one stage, and all that they can do to them.
import { shallowRef } from "vue";
import type { Files, StageFiles, StagePage } from "../course";
import { stageBefore } from "../view/stages";
import {
  type Change,
  type Progress,
  readProgress,
  savedProgress,
  savedWork,
  type Work,
} from "./saved";
import { checkRoomFor, type Saved } from "./storage";

const MAX_UNDO = 20;

export class Workspace {
  readonly previousStage?: StagePage;
  private readonly saved: Saved<Work>;
  private readonly state;

  constructor(
    readonly stage: StagePage,
    readonly given: StageFiles,
  ) {
    this.previousStage = stageBefore(stage.id);
    this.saved = savedWork(stage.number);
    this.state = shallowRef(this.read());
    checkRoomFor(this.files);
  }

  get files(): Files {
    return this.state.value.work.files;
  }

  get progress(): Progress {
    return this.state.value.progress;
  }

  get lastChange(): Change | undefined {
    return this.state.value.work.undo.at(-1);
  }

  get lastUndone(): Change | undefined {
    return this.state.value.work.redo.at(-1);
  }

  /** Whose code this stage has begun with, for as long as nothing has been changed. */
  get origin(): "own" | "ours" | undefined {
    const { savedAt, broughtAt } = this.state.value.work;
    if (savedAt > 0) return undefined;
    return broughtAt ? "own" : "ours";
  }

  /** True if the learner has work at the stage before that has not been brought here. */
  get canBringEarlierCode(): boolean {
    const { work, earlier } = this.state.value;
    return (earlier?.savedAt ?? 0) > (work.broughtAt ?? 0);
  }

  /** True if the learner has worked on the stage before since they last worked on this one. */
  get isBehind(): boolean {
    const { work, earlier } = this.state.value;
    return work.savedAt > 0 && (earlier?.savedAt ?? 0) > work.savedAt;
  }

  /** Takes up what another tab has saved. */
  refresh(): void {
    const [old, fresh] = [this.state.value, this.read(this.state.value.work)];
    if (JSON.stringify(fresh) !== JSON.stringify(old)) this.state.value = fresh;
  }

  write(path: string, text: string): void {
    this.update(({ files }) => ({ files: { ...files, [path]: text } }));
  }

  rename(from: string, to: string): void {
    this.change(`You renamed ${from} to ${to}.`, { [from]: null, [to]: this.files[from] ?? "" });
  }

  delete(path: string): void {
    this.change(`You deleted ${path}.`, { [path]: null });
  }

  useSolution(): void {
    this.replaceCode("You used the solution.", this.given.solution);
  }

  startOver(): void {
    this.replaceCode("You started over.", this.given.start);
  }

  bringEarlierCode(): void {
    const label = `You brought your code from stage ${this.previousStage?.number}.`;
    const { earlier } = this.state.value;
    if (!earlier) return;
    this.replaceCode(label, earlier.files);
    this.update(() => ({ broughtAt: earlier.savedAt }));
  }

  undo(): void {
    this.step("undo", "redo");
  }

  redo(): void {
    this.step("redo", "undo");
  }

  recordPass(): void {
    if (this.origin) this.update(() => ({}));
    const { passed } = readProgress();
    this.record({ passed: [...new Set([...passed, this.stage.number])] });
  }

  recordHints(checkId: string, count: number): void {
    this.record({ hints: { ...readProgress().hints, [checkId]: count } });
  }

  /** Replaces all of src/. Skills are only added, as those that are there may be the learner's. */
  private replaceCode(label: string, source: Files): void {
    const paths = Object.keys({ ...this.files, ...source }).filter((path) =>
      path.startsWith("src/") ? this.files[path] !== source[path] : !(path in this.files),
    );
    this.change(label, Object.fromEntries(paths.map((path) => [path, source[path] ?? null])));
  }

  private change(label: string, patch: Change["patch"]): void {
    if (Object.keys(patch).length === 0) return;
    this.update((work) => {
      const { files, inverse } = apply({ label, patch }, work.files);
      return { files, undo: [...work.undo, inverse].slice(-MAX_UNDO), redo: [] };
    });
  }

  /** What an undo overwrites goes into its redo, so edits made since the change are not lost. */
  private step(from: "undo" | "redo", to: "undo" | "redo"): void {
    this.update((work) => {
      const change = work[from].at(-1);
      if (!change) return {};
      const { files, inverse } = apply(change, work.files);
      return { files, [from]: work[from].slice(0, -1), [to]: [...work[to], inverse] };
    });
  }

  /** Starts from what is stored now, so as to keep what another tab has done to other files. */
  private update(change: (work: Work) => Partial<Work>): void {
    const before = this.saved.read() ?? this.state.value.work;
    const work = { ...before, ...change(before), savedAt: Date.now() };
    this.saved.write(work);
    this.state.value = { ...this.state.value, work };
  }

  private record(change: Partial<Progress>): void {
    savedProgress.write({ ...readProgress(), ...change });
    this.refresh();
  }

  /** A stage begins with the learner's own code if that has passed the stage before. */
  private read(shown?: Work): { work: Work; earlier?: Work; progress: Progress } {
    const { previousStage, given } = this;
    const progress = readProgress();
    const earlier = previousStage && savedWork(previousStage.number).read();
    const goesOn = earlier && progress.passed.includes(previousStage.number);
    const start = goesOn
      ? { files: { ...given.samples, ...earlier.files }, broughtAt: earlier.savedAt }
      : { files: given.start };
    const first = shown?.savedAt ? shown : { ...start, undo: [], redo: [], savedAt: 0 };
    return { work: this.saved.read() ?? first, earlier, progress };
  }
}

function apply({ label, patch }: Change, before: Files): { files: Files; inverse: Change } {
  const entries = Object.entries({ ...before, ...patch });
  const replaced = Object.keys(patch).map((path) => [path, before[path] ?? null]);
  return {
    files: Object.fromEntries(
      entries.filter((entry): entry is [string, string] => entry[1] !== null),
    ),
    inverse: { label, patch: Object.fromEntries(replaced) },
  };
}
