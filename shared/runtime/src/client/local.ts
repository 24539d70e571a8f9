// A model that is a function in this process. It needs no socket and no Node.
import type { ChatModel } from "@petite/practice-model/portable";
import { requestBody, withoutImages } from "../request";
import type { Model } from "../session";

/** The function gets the JSON that a server would, but no images. */
export function localModel(model: ChatModel, name = "practice"): Model {
  return async ({ messages, tools }, { emit, signal }) => {
    signal.throwIfAborted();
    const body = requestBody({ messages: withoutImages(messages), tools }, { model: name });
    const { text, calls } = await model(JSON.parse(JSON.stringify(body)));
    signal.throwIfAborted();
    if (text) emit({ type: "text", delta: text });
    return { role: "assistant", text: text ?? "", calls };
  };
}
