// What became of each skill in one turn, and why.
import type { Diagnostic, RouteCandidate, Turn, TurnInput } from "@petite/runtime";
import type { LoadResult, Skill } from "@petite/skills";
import {
  fitCatalog,
  isForked,
  isForModel,
  runsAlone,
  skillsForSubagent,
} from "@petite/stage-17/agent";
import { invokedNames } from "../core/assistant";

export interface Verdict {
  /** Absent for a file that gave no skill. */
  name?: string;
  path: string;
  /** What the catalog holds of it. */
  status: "listed" | "shortened" | "unlisted" | "hidden" | "shadowed" | "skipped";
  /** Why its body is in the request, if it is. */
  chosen?: "typed" | "routed";
  reason?: string;
  /** What its triggers scored, if the router looked at them. */
  route?: Omit<RouteCandidate, "name">;
  /** How well it matches the prompt, if the catalog had to be ranked. */
  relevance?: number;
}

export function verdictsOn(found: LoadResult, turn: Turn, input: TurnInput): Verdict[] {
  const forModel = found.skills.filter(isForModel);
  const catalog = fitCatalog(turn.fork ? skillsForSubagent(forModel) : forModel, input);
  const statuses = new Map<string, Verdict["status"]>([
    ...catalog.listed.map(({ name }) => [name, "listed"] as const),
    ...catalog.shortened.map((name) => [name, "shortened"] as const),
    ...catalog.unlisted.map(({ name }) => [name, "unlisted"] as const),
  ]);
  const relevance = new Map(catalog.matches.map(({ skill, score }) => [skill.name, score]));
  const routed = turn.events?.find((event) => event.type === "routed");
  const routes = new Map(routed?.candidates.map(({ name, ...route }) => [name, route]));
  const typed = invokedNames(turn);

  const loaded = found.skills.map((skill): Verdict => {
    const { name, file } = skill;
    return {
      name,
      path: file.path,
      status: statuses.get(name) ?? "hidden",
      chosen: typed.includes(name) ? "typed" : routed?.winner === name ? "routed" : undefined,
      reason: statuses.has(name) ? whyUnrouted(skill) : whyHidden(skill),
      route: routes.get(name),
      relevance: relevance.get(name),
    };
  });
  loaded.sort((a, b) => (b.relevance ?? 0) - (a.relevance ?? 0));
  return [...loaded, ...found.diagnostics.flatMap(verdictOnFile)];
}

function whyHidden(skill: Skill): string {
  return isForModel(skill) ? "a subagent cannot fork again" : "disable-model-invocation is true";
}

function whyUnrouted(skill: Skill): string | undefined {
  if (!skill.fields.when_to_use || !runsAlone(skill)) return undefined;
  return `a ${isForked(skill) ? "forked" : "typed"} skill is never routed to`;
}

function verdictOnFile({ severity, code, file: path = "", cause: reason }: Diagnostic): Verdict[] {
  if (severity === "error") return [{ path, status: "skipped", reason }];
  return code === "shadowed" ? [{ path, status: "shadowed", reason }] : [];
}
