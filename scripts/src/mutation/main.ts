// The program behind `mutate`: main.ts <stages...> [--survivors]
import { parseArgs } from "node:util";
import { findStage } from "../course/stages";
import { exitCleanlyOnSignal } from "../temporary";
import { say } from "../terminal";
import { instrument, type Mutant } from "./mutants";
import { survivorsOf } from "./survivors";

const { values, positionals } = parseArgs({
  options: { survivors: { type: "boolean" } },
  allowPositionals: true,
});

exitCleanlyOnSignal();
// ajv complains of every mutated schema.
console.warn = () => undefined;

const total = { mutants: 0, survivors: 0 };
for (const stage of positionals.map(findStage)) {
  const { snapshot, mutants } = await instrument(stage);
  const survivors = await survivorsOf(stage, snapshot, mutants);
  say(formatRate(`Stage ${stage.number}`, mutants.length, survivors.length));
  if (values.survivors) for (const mutant of survivors) say(formatMutant(mutant));
  total.mutants += mutants.length;
  total.survivors += survivors.length;
}
say(formatRate("In all", total.mutants, total.survivors));

function formatRate(label: string, mutants: number, survivors: number): string {
  const caught = mutants - survivors;
  const percent = mutants > 0 ? ` (${((100 * caught) / mutants).toFixed(1)}%)` : "";
  return `${label}: ${caught} of ${mutants} mutants caught${percent}`;
}

function formatMutant({ file, line, original, replacement }: Mutant): string {
  const short = (code: string): string => code.replace(/\s+/g, " ").slice(0, 100);
  return `  ${file}:${line}  ${short(original)}  →  ${short(replacement)}`;
}
