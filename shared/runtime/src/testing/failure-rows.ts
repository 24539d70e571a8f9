// Ways in which servers fail. Each must end in one clear message and exit code 1.
import { callPieces, calls, chunk, DONE, json, type Reply, says, stream } from "./replies";
import { type ProviderRow, ROW_KEY } from "./row";

const fails = (name: string, reply: Reply, message: RegExp): ProviderRow => ({
  name,
  replies: [reply],
  fails: message,
});
const stalls = (name: string, reply: Reply): ProviderRow => ({
  ...fails(name, { ...reply, ending: "stall" }, /sent nothing for 1 s.*PETITE_TIMEOUT/s),
  env: { PETITE_TIMEOUT: "1" },
});
const error = (message: string): object => ({ error: { message } });
const start = chunk({ content: "The ans" });

const ERROR_SHAPES = {
  "{error: {message}}": error("out of carrots"),
  "{error: text}": { error: "out of carrots" },
  "{object: error}": { object: "error", message: "out of carrots" },
  "error.metadata.raw": {
    error: {
      message: "Provider error",
      metadata: { raw: JSON.stringify(error("out of carrots")) },
    },
  },
};

export const failureRows: readonly ProviderRow[] = [
  ...Object.entries(ERROR_SHAPES).flatMap(([shape, body]) => [
    fails(`${shape} with status 400`, json(body, 400), /400: .*out of carrots\n/),
    fails(`${shape} with status 200`, json(body), /out of carrots\n/),
    fails(`${shape} in a stream`, stream(start, body, DONE), /out of carrots\n/),
  ]),
  fails("an error event", stream("event: error\ndata: out of carrots\n\n"), /out of carrots/),
  fails("finish reason error", says("The ans", "error"), /failed in the middle/),
  fails("a content filter", says("", "content_filter"), /content filter/),

  fails("a cut connection", { ...stream(start), ending: "cut" }, /cut before the answer/),
  fails("no finish reason", stream(start, DONE), /cut before the answer/),
  fails("an empty stream", stream(DONE), /empty answer.*context/),
  fails("a blank reply to a prompt", says(""), /reply was blank.*tool call/s),
  fails("a web page", { pieces: ["<html>Welcome</html>"] }, /no chat completion.*\/v1/s),
  fails("a broken chunk", stream("data: {oops\n\n"), /no chat completion/),
  fails("a misshapen chunk", stream(chunk({ tool_calls: [null] })), /no chat completion/),
  {
    ...fails("a cut answer", says("The ans", "length"), /cut.*PETITE_MAX_TOKENS/s),
    answer: "The ans",
  },
  fails(
    "a cut call",
    callPieces([{ id: "one", function: { name: "Read", arguments: '{"file_' } }], "length"),
    /cut.*not run/,
  ),

  fails("401", json(error(`bad key ${ROW_KEY}`), 401), /401: bad key.*check OPENAI_API_KEY/s),
  fails("402", json(error("pay"), 402), /out of credit/),
  fails("404", json(error("no such model"), 404), /no such model.*PETITE_MODEL/s),
  fails("a redirect", json({}, 308, { location: "/v2" }), /\/v2.*has moved/s),
  fails("a full context", json(error("exceeds the context size"), 400), /larger context/),
  fails("tools switched off", json(error("needs --enable-auto-tool-choice"), 400), /call tools/),
  fails("a wait of an hour", json(error("slow down"), 429, { "retry-after": "3600" }), /slow down/),
  {
    ...fails(
      "a lasting 502",
      { status: 502, headers: { "retry-after-ms": "1" }, pieces: ["<title>Bad Gateway</title>"] },
      /502: Bad Gateway\n/,
    ),
    requests: 3,
  },

  stalls("a stall before the headers", { pieces: [] }),
  stalls("a stall in a stream", stream(start)),
  stalls("a stall in an error", { status: 500, pieces: ["{"] }),
  stalls("nothing but comments", { ...stream(...Array(9999).fill(": wait\n\n")), pause: 100 }),
  {
    ...fails("calls for ever", calls("Read", { file_path: "a.txt" }), /after 3 requests/),
    env: { PETITE_MAX_STEPS: "3" },
    requests: 3,
  },
];
