// The practice model: no language model, but a server on loopback that follows plain instructions.
export { type Decision, decide } from "./decide";
export type { ChatRequest } from "./request";
export { type PracticeModel, startPracticeModel } from "./server";
