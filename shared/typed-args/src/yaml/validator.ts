// Runs the JSON Schema. This is the only module that imports ajv.
import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { schema } from "../schema.ts";

let validate: ValidateFunction | undefined;

/** What the schema finds wrong with one argument's fields. */
export function schemaErrors(fields: unknown): ErrorObject[] {
  // Compiling takes longer than all the rest of a start-up, so it waits for the first typed skill.
  validate ??= new Ajv2020({
    allErrors: true,
    verbose: true,
    validateSchema: false,
    meta: false,
    strict: false,
    code: { optimize: false },
  }).compile({ $ref: "#/$defs/argument", $defs: schema.$defs });
  return validate(fields) ? [] : (validate.errors ?? []);
}
