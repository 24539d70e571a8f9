// What the visitor has chosen and typed in the playground, and what they can do to it.
import { shallowReactive } from "vue";
import type { Files } from "../course";
import { loadStageFiles } from "../engine";
import { findStage } from "../view/stages";
import { type Address, formatAddress, type SharedEdits } from "./address";
import { type Arrival, arrive } from "./arrive";
import {
  type Change,
  type Draft,
  editsOf,
  hasEdits,
  newDraft,
  SLOTS,
  type Slot,
  sharedEditsOf,
  stepped,
  withChange,
} from "./draft";
import {
  type Edits,
  fileOfSkill,
  pathFor,
  problemWith,
  shortPath,
  starterText,
  withEdits,
} from "./project";
import type { Job } from "./run";
import { examplesAt, firstScene, isFromALesson, projectAt, samplesIn } from "./samples";
import type { Scene } from "./scene";

export class Playground {
  readonly state: Arrival & { problem?: string };
  /** Apart from `state`, since opening a file changes neither the run nor the address. */
  readonly view = shallowReactive({ chosenPath: "", suggestedPath: "", loadProblem: "" });
  private readonly solutions = shallowReactive<Record<string, Files>>({});
  /** Its samples stay in the editor while the next stage is downloaded. */
  private lastSolution: Files = {};

  constructor(address: Address) {
    this.state = shallowReactive({ ...arrive(address), problem: address.problem });
    this.settle(address);
  }

  /** Follows an address that has changed while the page is open. */
  go(address: Address): void {
    Object.assign(this.state, arrive(address), { problem: address.problem });
    this.settle(address);
  }

  get scene(): Scene {
    return this.state.draft.scene;
  }

  /** Undefined until the stage has been downloaded. */
  get solution(): Files | undefined {
    return this.solutions[this.scene.stageId];
  }

  get examples(): Scene[] {
    return examplesAt(this.scene.stageId, this.solution);
  }

  /** A loop that is written by hand answers one prompt. */
  get takesTurns(): boolean {
    return findStage(this.scene.stageId)?.part !== "loop";
  }

  get edits(): Edits {
    return editsOf(this.state.draft);
  }

  get files(): Files {
    return withEdits(this.samples, this.edits);
  }

  get openPath(): string | undefined {
    const { files } = this;
    const { chosenPath, suggestedPath } = this.view;
    return [chosenPath, suggestedPath, ...Object.keys(files)].find((path) => path in files);
  }

  get shared(): SharedEdits {
    return sharedEditsOf(this.state.draft);
  }

  get address(): string {
    return formatAddress(this.scene, this.shared);
  }

  get job(): Job | undefined {
    const { scene, solution, files, edits } = this;
    const typed = scene.prompts.slice(0, this.takesTurns ? undefined : 1);
    const prompts = typed.filter((prompt) => prompt.trim());
    const isALesson = isFromALesson(scene) && Object.keys(edits).length === 0;
    const trustedFiles = this.state.draft.isFromAddress && !isALesson ? this.samples : undefined;
    return solution && { scene: { ...scene, prompts }, solution, files, trustedFiles };
  }

  /** Whether the draft that is not on show has edits to come back to. */
  get hasOtherEdits(): boolean {
    return hasEdits(SLOTS[this.state.slot === "own" ? "shared" : "own"].read());
  }

  async loadStage(stageId: string): Promise<void> {
    this.view.loadProblem = "";
    try {
      this.solutions[stageId] ??= (await loadStageFiles(Number(stageId))).solution;
      this.lastSolution = this.solutions[stageId];
    } catch (error) {
      this.view.loadProblem = (error as Error).message;
    }
  }

  /** Edits and prompts stay, so that they can be tried on several agents. An example's setting goes. */
  setStage(stageId: string): void {
    this.show({ stageId, prompts: this.scene.prompts });
  }

  setPrompts(prompts: string[]): void {
    this.show({ ...this.scene, prompts });
  }

  /** Until the visitor opens a file, the editor shows the skill at work. */
  suggestFile(activeSkills: string[]): void {
    const names = [...activeSkills, ...this.scene.prompts.join(" ").split(/[\s/]/)];
    this.view.suggestedPath = fileOfSkill(names, this.files) ?? this.view.suggestedPath;
  }

  loadExample(scene: Scene): void {
    this.view.chosenPath = "";
    this.show(scene);
  }

  edit(path: string, text: string): void {
    const { draft } = this.state;
    const { [path]: _, ...others } = this.edits;
    const edits = text === this.samples[path] ? others : { ...others, [path]: text };
    this.view.chosenPath = path;
    this.save({ ...draft, edits: { ...draft.edits, [this.folder]: edits } });
  }

  /** Gives back why the name cannot be used, if it cannot. */
  addFile(name: string): string | undefined {
    const path = pathFor(name.trim());
    const problem = problemWith(path, this.files);
    if (!problem) this.edit(path, starterText(path));
    return problem;
  }

  delete(path: string): void {
    const edits = path in this.samples ? { [path]: null } : {};
    this.view.chosenPath = path;
    this.change({ label: `Deleted ${shortPath(path)}.`, paths: [path], edits });
  }

  backToSamples(): void {
    const { stageId, prompts, folder, catalogBudget } = this.scene;
    const scene = (folder ?? catalogBudget) === undefined ? undefined : { stageId, prompts };
    const paths = Object.keys(this.edits);
    this.change({ label: "Went back to the samples.", paths, edits: {}, scene });
  }

  step(direction: "undo" | "redo"): void {
    this.save(stepped(this.state.draft, direction));
  }

  allowCommands(): void {
    this.save({ ...this.state.draft, isFromAddress: false });
  }

  switchTo(slot: Slot): void {
    const draft = SLOTS[slot].read() ?? newDraft(firstScene());
    Object.assign(this.state, { slot, draft });
  }

  /** Moves the sender's edits into the visitor's own, as one change that can be undone. */
  keepShared(): void {
    const { edits, state } = this;
    const { scene, isFromAddress } = state.draft;
    const own = SLOTS.own.read() ?? newDraft(scene);
    const draft = { ...own, scene, isFromAddress: isFromAddress || own.isFromAddress };
    const isSaved =
      JSON.stringify(SLOTS.shared.read()?.edits) === JSON.stringify(state.draft.edits);
    if (isSaved)
      SLOTS.shared.write({ ...state.draft, edits: { ...state.draft.edits, [this.folder]: {} } });
    Object.assign(state, { slot: "own", draft });
    this.change({ label: "Kept the shared skills.", paths: Object.keys(edits), edits });
  }

  /** Takes in what another tab has saved. Each tab keeps its own scene. */
  refresh(): void {
    const { slot, draft } = this.state;
    const saved = slot === "own" ? SLOTS.own.read() : undefined;
    if (!saved || JSON.stringify(saved.edits) === JSON.stringify(draft.edits)) return;
    const isFromAddress = saved.isFromAddress || draft.isFromAddress;
    this.state.draft = { ...saved, scene: draft.scene, isFromAddress };
  }

  private get folder(): string {
    return this.scene.folder ?? "";
  }

  private get samples(): Files {
    return projectAt(this.scene.folder)?.files ?? samplesIn(this.solution ?? this.lastSolution);
  }

  /** Only looking at a shared address stores nothing. */
  private settle({ shared, prompts }: Address): void {
    this.view.chosenPath = (shared && Object.keys(shared.edits)[0]) ?? "";
    if (!prompts) this.save(this.state.draft);
  }

  private show(scene: Scene): void {
    this.save({ ...this.state.draft, scene });
  }

  private change(change: Omit<Change, "folder">): void {
    this.save(withChange(this.state.draft, { ...change, folder: this.folder }));
  }

  private save(draft: Draft): void {
    const { state } = this;
    Object.assign(state, { draft, problem: undefined });
    // With no edits of their own to lose, a visitor who changes shared skills has made them theirs.
    if (state.slot === "shared" && !this.hasOtherEdits && !SLOTS.own.read()?.undo.length) {
      Object.assign(state, { slot: "own", draft: { ...draft, omitted: [] } });
    }
    SLOTS[state.slot].write(state.draft);
  }
}
