// What the visitor has chosen and typed in the playground, and what follows from it.
import type * as Agents from "@generated/agents.js";
import { reactive } from "vue";
import type { Files, Setup, Sources } from "../course";
import { filesAt } from "../view/sources";
import { findStage, lastCoreStage } from "../view/stages";
import { type Preview, preview } from "./preview";
import { type Edits, fileOfSkill, pathFor, problemWith, starterText, withEdits } from "./project";

export class Playground {
  /** Edits outlast a change of stage, so that one skill can be tried on several agents. */
  readonly input = reactive({
    setup: { stageId: lastCoreStage.id, prompt: "" } as Setup,
    edits: {} as Edits,
    openPath: "",
    newName: "",
    problem: "",
  });
  private readonly agents: typeof Agents;
  private readonly sources: Sources;

  constructor(agents: typeof Agents, sources: Sources, query: URLSearchParams) {
    this.agents = agents;
    this.sources = sources;
    const stage = findStage(query.get("stage")) ?? lastCoreStage;
    this.input.setup.stageId = stage.id;
    const setup = stage.examples[Number(query.get("example"))]?.setup ?? this.examples[0];
    if (setup) this.load(setup);
  }

  /** The lesson's prompts for the chosen stage's agent, each once. */
  get examples(): Setup[] {
    const { stageId } = this.input.setup;
    const setups = (findStage(stageId)?.examples ?? []).flatMap(({ setup }) =>
      setup?.stageId === stageId
        ? [setup.prompt, ...(setup.laterPrompts ?? [])].map((prompt) => ({ ...setup, prompt }))
        : [],
    );
    return setups.filter((setup, at) => setups.findIndex((s) => s.prompt === setup.prompt) === at);
  }

  get files(): Files {
    const { setup, edits } = this.input;
    const samples = Object.entries(filesAt(this.sources, setup.stageId)).filter(
      ([path]) => !path.startsWith("src/"),
    );
    return withEdits(setup.files ?? Object.fromEntries(samples), edits);
  }

  get openPath(): string | undefined {
    const paths = Object.keys(this.files);
    return paths.find((path) => path === this.input.openPath) ?? paths[0];
  }

  get isEdited(): boolean {
    return Object.keys(this.input.edits).length > 0;
  }

  preview(): Preview {
    return preview(this.agents, this.input.setup, this.files);
  }

  load(setup: Setup): void {
    this.input.setup = { ...setup };
    const names = [...(this.preview().verdict?.skills ?? []), ...setup.prompt.split(/[\s/]/)];
    this.input.openPath = fileOfSkill(names, this.files) ?? this.input.openPath;
  }

  /** `null` deletes the open file. */
  edit(text: string | null): void {
    if (this.openPath) this.input.edits[this.openPath] = text;
  }

  addFile(): void {
    const path = pathFor(this.input.newName.trim());
    this.input.problem = problemWith(path, this.files) ?? "";
    if (this.input.problem) return;
    this.input.edits[path] = starterText(path);
    this.input.openPath = path;
    this.input.newName = "";
  }

  /** Goes back to the stage's sample skills. */
  reset(): void {
    const { stageId, prompt } = this.input.setup;
    Object.assign(this.input, { setup: { stageId, prompt }, edits: {}, problem: "" });
  }
}
