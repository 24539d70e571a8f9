// Holds a skill's frontmatter against the Agent Skills specification.
import { Ajv, type ErrorObject } from "ajv";
import type { Problem, SkillDocument } from "./skill";

const SCHEMA = {
  type: "object",
  required: ["name", "description"],
  properties: {
    name: { type: "string", maxLength: 64, pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" },
    description: { type: "string", maxLength: 1024, pattern: "\\S" },
    license: { type: "string", nullable: true },
    compatibility: { type: "string", nullable: true, maxLength: 500 },
  },
};

const FIXES: Record<string, string> = {
  name: "give it a name of 1 to 64 lowercase letters and digits, with single hyphens between",
  description: "say what the skill does and when to use it, in 1 to 1,024 characters",
  license: "name the licence, in quotes",
  compatibility: "say what the skill needs, in up to 500 characters",
};

// Checking the schema itself on every start would take longer than loading the skills.
const matchesSchema = new Ajv({ validateSchema: false, meta: false }).compile(SCHEMA);

export function validateFields(document: SkillDocument, expectedName: string): Problem | undefined {
  const { yaml, fields } = document;
  const [error] = matchesSchema({ ...fields }) ? [] : (matchesSchema.errors ?? []);
  if (error) {
    const key: string = error.params.missingProperty ?? error.instancePath.slice(1);
    const cause = `the ${key} ${complaint(error, fields[key])}`;
    return { line: lineOf(key, yaml), cause, fix: FIXES[key] ?? "correct it" };
  }
  if (fields.name !== expectedName) {
    const cause = `the name is "${fields.name}", but the skill is stored as "${expectedName}"`;
    return { line: lineOf("name", yaml), cause, fix: "rename one of them to match the other" };
  }
  return undefined;
}

function complaint({ keyword, params }: ErrorObject, value: unknown): string {
  if (keyword === "required") return "is missing";
  if (keyword === "maxLength") return `is longer than ${params.limit} characters`;
  if (value && keyword === "type") return "is read as a YAML list or map unless it is in quotes";
  return String(value ?? "").trim() ? `"${value}" is not allowed` : "is empty";
}

function lineOf(key: string, yaml: string): number {
  return yaml.split("\n").findIndex((line) => line.startsWith(`${key}:`)) + 1 || 1;
}
