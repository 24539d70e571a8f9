// Odd things that real servers do, and that must still end in the right answer.
import { callPieces, calls, chunk, DONE, json, type Reply, says, stream } from "./replies";
import type { ProviderRow } from "./row";

const A = '{"file_path":"a.txt"}';
const B = '{"file_path":"b.txt"}';
const read = (args: unknown, rest: object = { index: 0, id: "one" }): object => ({
  ...rest,
  function: { name: "Read", arguments: args },
});
const more = (args: string, rest: object = {}): object => ({
  ...rest,
  function: { arguments: args },
});
const whole = (message: object): Reply => json({ choices: [{ message, finish_reason: "stop" }] });
const answers = (name: string, ...replies: Reply[]): ProviderRow => ({
  name,
  replies,
  answer: "ok",
});
const reads = (name: string, first: Reply, ...results: RegExp[]): ProviderRow => ({
  ...answers(name, first, says("ok")),
  results,
});
const readsBoth = (name: string, ...pieces: object[]): ProviderRow =>
  reads(name, callPieces(pieces), /^alpha$/, /^beta$/);
const thinks = (...deltas: object[]): Reply =>
  stream(...deltas.map((delta) => chunk(delta)), chunk({ tool_calls: [read(A)] }, "stop"), DONE);

const accent = Buffer.from(says("é").pieces.join(""));
const accentMiddle = accent.indexOf("é") + 1;
const thought = { type: "reasoning.text", index: 0 };
const sealed = { type: "reasoning.encrypted", data: "c2ln" };

export const quirkRows: readonly ProviderRow[] = [
  answers(
    "comments, and usage chunks with no choices",
    stream(
      ": PROCESSING\n\n",
      chunk({ content: "ok" }, "stop"),
      { usage: {} },
      { choices: [] },
      DONE,
    ),
  ),
  answers("an unknown finish reason", says("ok", "eos")),
  answers("finish reason tool_calls with no calls", says("ok", "tool_calls")),
  answers("a finish reason, then no [DONE]", stream(chunk({ content: "ok" }, "stop"))),
  answers("a cut after the finish reason", {
    ...stream(chunk({ content: "ok" }, "stop")),
    ending: "cut",
  }),
  answers("a connection left open after [DONE]", { ...says("ok"), ending: "stall" }),
  {
    ...answers("thinking that outlasts the timeout", {
      ...stream(...Array(25).fill(chunk({ reasoning: "hm" })), chunk({ content: "ok" }, "stop")),
      pause: 100,
    }),
    env: { PETITE_TIMEOUT: "2" },
  },
  answers("a stream labelled as plain text", { ...says("ok"), headers: {} }),
  answers("plain JSON instead of a stream", whole({ content: "ok" })),
  answers("content as a list of parts", whole({ content: [{ type: "text", text: "ok" }] })),
  {
    name: "a character split between packets",
    replies: [
      { ...stream(), pieces: [accent.subarray(0, accentMiddle), accent.subarray(accentMiddle)] },
    ],
    answer: "é",
  },

  reads("finish reason stop with a call", callPieces([read(A)], "stop"), /^alpha$/),
  reads("a call in plain JSON", whole({ content: null, tool_calls: [read(A)] }), /^alpha$/),
  readsBoth("calls with no index", read("", { id: "one" }), more(A), read(B, { id: "two" })),
  readsBoth("calls with no id", read(A, { index: 0 }), read(B, { index: 1 })),
  readsBoth("calls with neither", read(A, {}), read("", {}), more(B)),
  readsBoth("calls that all have index 0", read(A), read(B, { index: 0, id: "two" })),
  readsBoth("calls that share an id", read(A), read(B, { index: 1, id: "one" })),
  readsBoth(
    "interleaved calls",
    read(""),
    read("", { index: 1, id: "two" }),
    more(A, { index: 0 }),
    more(B, { index: 1 }),
  ),
  reads(
    "a name in pieces",
    callPieces([
      { index: 0, id: "one", function: { name: "Re" } },
      { index: 0, function: { name: "ad", arguments: A } },
    ]),
    /^alpha$/,
  ),
  reads("a name with every piece", callPieces([read(A.slice(0, 5)), read(A.slice(5))]), /^alpha$/),
  reads("arguments as an object", callPieces([read(JSON.parse(A))]), /^alpha$/),
  reads("empty arguments", callPieces([read("")]), /^Error: .*required property 'file_path'/),
  reads("null arguments", callPieces([read(null)]), /^Error: .*required property 'file_path'/),
  reads("broken arguments", callPieces([read('{"file_path": "a.')]), /^Error: .*not JSON/),
  reads("an unknown tool", calls("Fetch", {}), /^Error: there is no tool named "Fetch"/),

  { ...reads("null content", callPieces([read(A)]), /^alpha$/), sentBack: { content: "" } },
  {
    ...reads(
      "reasoning_content",
      thinks({ reasoning_content: "h" }, { reasoning_content: "m" }),
      /^alpha$/,
    ),
    sentBack: { reasoning_content: "hm" },
  },
  {
    ...reads(
      "reasoning_details",
      thinks(
        { reasoning_details: [{ ...thought, text: "h" }] },
        { reasoning_details: [{ ...thought, text: "m", signature: "s" }, sealed] },
      ),
      /^alpha$/,
    ),
    sentBack: { reasoning_details: [{ ...thought, text: "hm", signature: "s" }, sealed] },
  },

  ...[408, 409, 500, 503].map((status) => ({
    ...answers(`one ${status}`, json({}, status, { "retry-after-ms": "1" }), says("ok")),
    stderr: new RegExp(`waiting.*${status}`),
  })),
  {
    ...answers("a 429 with Retry-After", json({}, 429, { "retry-after": "1" }), says("ok")),
    stderr: /waiting.*429.*1 s/,
    waits: 900,
  },
  {
    ...answers("one dropped connection", { pieces: [], ending: "cut" }, says("ok")),
    stderr: /waiting/,
  },
];
