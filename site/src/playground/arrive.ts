// Decides what an address opens: the visitor's own draft, or the sender's skills beside it.
import { findStage } from "../view/stages";
import type { Address, SharedEdits } from "./address";
import {
  type Draft,
  editsOf,
  hasEdits,
  newDraft,
  SLOTS,
  type Slot,
  sharedEditsOf,
  withChange,
} from "./draft";
import type { Edits } from "./project";
import { firstScene, isFromALesson, projectAt } from "./samples";
import { type Scene, samePrompts, sceneOf } from "./scene";

export interface Arrival {
  slot: Slot;
  draft: Draft;
}

export function arrive(address: Address): Arrival {
  const own = SLOTS.own.read() ?? newDraft(firstScene());
  const scene = sceneAt(address, own.scene);
  const { shared } = address;
  const resume = (slot: Slot, draft: Draft): Arrival => {
    const isNew = !samePrompts(scene, draft.scene) && !isFromALesson(scene);
    const isFromAddress = draft.isFromAddress || isNew;
    return { slot, draft: { ...draft, scene, isFromAddress } };
  };
  if (!shared || holds(own, scene, shared)) return resume("own", own);
  const visited = SLOTS.shared.read();
  if (visited && holds(visited, scene, shared)) return resume("shared", visited);

  const draft = received(scene, shared.edits, visited);
  return { slot: "shared", draft: { ...draft, isFromAddress: true, omitted: shared.omitted } };
}

/** Undo leads back to the visitor's edits to the skills of an earlier address. */
function received(scene: Scene, edits: Edits, earlier?: Draft): Draft {
  const folder = scene.folder ?? "";
  if (!earlier || !hasEdits(earlier)) return { ...newDraft(scene), edits: { [folder]: edits } };
  const paths = Object.keys({ ...editsOf(earlier, folder), ...edits });
  return withChange(earlier, { label: "Opened another address.", folder, paths, edits, scene });
}

function holds(draft: Draft, scene: Scene, shared: SharedEdits): boolean {
  return JSON.stringify(sharedEditsOf({ ...draft, scene })) === JSON.stringify(shared);
}

/** A stage or a project that the course does not have is passed over. */
function sceneAt(
  { stageId, prompts, folder, catalogBudget, example }: Address,
  last: Scene,
): Scene {
  const stage = findStage(stageId);
  const setup = stage?.examples[example ?? -1]?.setup;
  if (setup) return sceneOf(setup);
  if (prompts) {
    const { id } = stage ?? findStage(last.stageId) ?? { id: firstScene().stageId };
    return { stageId: id, prompts, folder: projectAt(folder)?.folder, catalogBudget };
  }
  if (stage && stage.id !== last.stageId) return firstScene(stage.id);
  const isKnown = findStage(last.stageId) && projectAt(last.folder)?.folder === last.folder;
  return isKnown ? last : firstScene();
}
