import * as v from "valibot";
import type { Text } from "../core/text.ts";
import type { Sender } from "./store.ts";

const id = v.pipe(v.string(), v.maxLength(64));

const MessageSchema = v.variant("type", [
  v.object({ type: v.literal("request"), id, combat: id, attempt: v.number(), body: v.unknown() }),
  v.object({ type: v.literal("reply"), id, refusal: v.optional(v.custom<Text>((text) => typeof text === "object")) }),
  /** A GM's tab claims to be the leader. The highest term wins. */
  v.object({ type: v.literal("claim"), term: v.number(), tab: id }),
  v.object({ type: v.literal("resign") }),
  /** A GM's tab asks who is there, and every other tab answers. */
  v.object({ type: v.literal("ping"), id, tab: id }),
  v.object({ type: v.literal("pong"), id, leads: v.boolean() }),
  /** Someone has attacked with no fight running. The GM is offered one between these documents. */
  v.object({
    type: v.literal("propose"),
    uuids: v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(50)),
  }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;

/** Only a GM can speak for the referee. */
export function readMessage(input: unknown, sender: Sender): Message | undefined {
  const result = v.safeParse(MessageSchema, input);
  if (!result.success) return undefined;
  const { type } = result.output;
  return sender.isGM || type === "request" || type === "propose" || type === "pong" ? result.output : undefined;
}

/** One tab's end of the socket. What it sends reaches every tab, this one too, with the sender that the server saw. */
export interface SystemSocket {
  send(message: Message): void;
  listen(listener: (message: Message, sender: Sender) => void): void;
  /** An id that no other tab or request will have. */
  newId(): string;
}
