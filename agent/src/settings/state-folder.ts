// Where petite keeps what it stores for a user. It is outside every project.
import { isAbsolute, join } from "node:path";
import type { Env } from "@petite/runtime/config";

export function stateFolder({ XDG_STATE_HOME: state = "" }: Env, homeDir: string): string {
  return join(isAbsolute(state) ? state : join(homeDir, ".local/state"), "petite");
}
