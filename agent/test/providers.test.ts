import { checkRow, providerRows } from "@petite/runtime/testing";
import { describe, test } from "vitest";
import { petite } from "./support";

describe.concurrent("petite, against a server with", () => {
  test.each(providerRows.map((row) => [row.name, row]))("%s", (_, row) =>
    checkRow(row, (args, cwd, env) => petite(args, { cwd, env })),
  );
});
