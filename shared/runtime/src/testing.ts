// For tests: a scripted server, and the ways in which real servers behave, to hold any agent against.
import { failureRows } from "./testing/failure-rows";
import { quirkRows } from "./testing/quirk-rows";
import type { ProviderRow } from "./testing/row";

export { startPracticeModel } from "@petite/practice-model";
export { type FakeServer, faultIn, type Received, startFakeServer } from "./testing/fake-server";
export * from "./testing/replies";
export { checkRow, type Launch, type ProviderRow, type Run } from "./testing/row";

export const providerRows: readonly ProviderRow[] = [...quirkRows, ...failureRows];
