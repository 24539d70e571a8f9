// Decides what an address opens: the visitor's own draft, or the sender's skills beside it.
import { findStage } from "../view/stages";
import type { Address, SharedEdits } from "./address";
import { type Draft, newDraft, SLOTS, type Slot, sharedEditsOf } from "./draft";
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

  const edits = { [scene.folder ?? ""]: shared.edits };
  const draft = { ...newDraft(scene), edits, isFromAddress: true, omitted: shared.omitted };
  return { slot: "shared", draft };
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
