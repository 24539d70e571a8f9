// Holds the arguments that a model wrote against the tool's schema.
import type { Ajv, ErrorObject } from "ajv";
import type { ToolSpec } from "./tool";

let ajv: Ajv | undefined;

export async function parseArguments(json: string, tool: ToolSpec): Promise<unknown> {
  const args = parseJson(json, tool);
  // Loading ajv and its meta-schema is slow, and many turns call no tool.
  ajv ??= new (await import("ajv")).default({
    validateSchema: false,
    meta: false,
    strict: false,
    logger: false,
    allErrors: true,
    // Small models write 5 for "5" and the reverse.
    coerceTypes: true,
  });
  const validate = ajv.compile(tool.parameters);
  if (validate(args)) return args;
  const problems = (validate.errors ?? []).map(describeProblem).join("; ");
  throw new Error(`wrong arguments for ${tool.name}: ${problems}`);
}

/** Null stands for "not given". Coerced, it would become "", and could empty a file. */
function parseJson(json: string, tool: ToolSpec): unknown {
  try {
    return JSON.parse(json.trim() || "{}", (_, value) => value ?? undefined) ?? {};
  } catch (error) {
    throw new Error(`the arguments for ${tool.name} are not JSON: ${(error as Error).message}`);
  }
}

function describeProblem({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.allowedValues?.join(", ");
  return `${instancePath.slice(1) || "they"} ${message}${detail ? ` (${detail})` : ""}`;
}
