// The entry point: hands the agent to the runtime, which reads the flags and talks to the model.
import { runCli } from "@petite/runtime/cli";
import { prepareTurn } from "./agent";

runCli(prepareTurn);
