// What the playground stores: a scene, the edits to each project, and the way back from a deletion.
import { Saved } from "../workbench/storage";
import { type SharedEdits, shareable } from "./address";
import type { Edits } from "./project";
import type { Scene } from "./scene";

const MAX_UNDO = 20;

export interface Draft {
  scene: Scene;
  /** By the project's folder, which is "" for the samples. */
  edits: Record<string, Edits>;
  /** The latest last. */
  undo: Change[];
  redo: Change[];
  /** True while it holds text from someone's address, whose commands the visitor has not allowed. */
  isFromAddress: boolean;
  /** The files that the sender had edited, and that the address left out. */
  omitted: string[];
}

export interface Change {
  /** What the visitor did, as a sentence. */
  label: string;
  /** The project that it changes. */
  folder: string;
  /** Each of these gets its value in `edits`, or else goes back to the sample. */
  paths: string[];
  edits: Edits;
  /** The scene to show afterwards, for a change that leaves or enters an example's project. */
  scene?: Scene;
}

/** Edits to someone else's skills are stored apart, so that they never replace the visitor's own. */
export const SLOTS = {
  own: new Saved<Draft>("playground.own", isDraft),
  shared: new Saved<Draft>("playground.shared", isDraft),
};

export type Slot = keyof typeof SLOTS;

export function newDraft(scene: Scene): Draft {
  return { scene, edits: {}, undo: [], redo: [], isFromAddress: false, omitted: [] };
}

export function hasEdits(draft?: Draft): boolean {
  return Object.values(draft?.edits ?? {}).some((edits) => Object.keys(edits).length > 0);
}

export function editsOf(draft: Draft, folder: string = draft.scene.folder ?? ""): Edits {
  return draft.edits[folder] ?? {};
}

export function sharedEditsOf(draft: Draft): SharedEdits {
  const { edits, omitted } = shareable(editsOf(draft));
  return { edits, omitted: [...new Set([...draft.omitted, ...omitted])] };
}

export function withChange(draft: Draft, change: Change): Draft {
  const [changed, inverse] = apply(draft, change);
  return { ...changed, undo: [...draft.undo, inverse].slice(-MAX_UNDO), redo: [] };
}

/** Takes the latest change off one list, and puts the way back on the other. */
export function stepped(draft: Draft, from: "undo" | "redo"): Draft {
  const change = draft[from].at(-1);
  if (!change) return draft;
  const to = from === "undo" ? "redo" : "undo";
  const [changed, inverse] = apply(draft, change);
  return { ...changed, [from]: draft[from].slice(0, -1), [to]: [...draft[to], inverse] };
}

function apply(draft: Draft, change: Change): [Draft, Change] {
  const before = Object.entries(editsOf(draft, change.folder));
  const replaced = before.filter(([path]) => change.paths.includes(path));
  const kept = before.filter(([path]) => !change.paths.includes(path));
  const edits = { ...Object.fromEntries(kept), ...change.edits };
  return [
    {
      ...draft,
      scene: change.scene ?? draft.scene,
      edits: { ...draft.edits, [change.folder]: edits },
    },
    { ...change, edits: Object.fromEntries(replaced), scene: change.scene && draft.scene },
  ];
}

function isDraft({ scene, edits, undo, redo, omitted }: Partial<Draft>): boolean {
  return (
    isScene(scene) &&
    Array.isArray(omitted) &&
    edits instanceof Object &&
    Object.values(edits).every(isEdits) &&
    [undo, redo].every((changes) => Array.isArray(changes) && changes.every(isChange))
  );
}

function isChange({ label, folder, paths, edits, scene }: Change): boolean {
  return [label, folder, ...paths].every(isText) && isEdits(edits) && (!scene || isScene(scene));
}

function isScene(scene?: Scene): boolean {
  return !!scene?.prompts.length && [scene.stageId, ...scene.prompts].every(isText);
}

function isEdits(edits: Edits): boolean {
  return Object.values(edits).every((text) => text === null || isText(text));
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}
