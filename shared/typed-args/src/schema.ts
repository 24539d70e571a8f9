// The JSON Schema (2020-12) of a skill's `arguments` map.
import json from "../schemas/skill-arguments.schema.json" with { type: "json" };

export const schema: Readonly<Record<string, unknown>> = json;

export default schema;
