// Judges an agent in any language by what it sends to a model, what it runs and what it prints.
export type { Check, Finding, Hints, Lab, StageChecks, Verdict } from "./check";
export type { Evidence } from "./evidence";
export type { AgentUnderTest } from "./launch";
export { type Exit, isolatedEnv, runProcess } from "./process";
export { makeProject } from "./project";
export type { RandomSkill } from "./random";
export type { RequestView, Run } from "./run";
export { checksInForce, runCheck, runChecks } from "./run-checks";
export type { Files, Reply, Setup, SkillSpec } from "./setup";
