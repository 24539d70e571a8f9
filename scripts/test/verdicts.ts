import { runChecks } from "@petite/harness";
import { snapshotAgent, usesRuntime } from "../src/checking/snapshot-agent";
import { commandForSnapshot, failures } from "./support";

/** What went wrong, by check. A snapshot runs in this process unless it has a loop of its own. */
export async function failuresOf(snapshot, checks) {
  if (!usesRuntime(snapshot)) return failures(checks, commandForSnapshot(snapshot));
  const verdicts = await Promise.all(runChecks(checks, snapshotAgent(snapshot), "8"));
  return verdicts
    .filter(({ status }) => status !== "passed")
    .map(({ check, finding }) => ({ id: check.id, ...finding, scene: undefined }));
}
