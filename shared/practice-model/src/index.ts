// The practice model, which follows plain instructions, and the server for any scripted model.
export * from "./portable";
export { type ModelServer, type ServedModel, serveModel, startPracticeModel } from "./server";
