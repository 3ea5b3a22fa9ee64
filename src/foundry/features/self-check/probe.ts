// What the self-check asks of the other browsers at the table, and their answers.
import * as v from "valibot";
import { change } from "../../documents/writes.ts";
import { CHANNEL } from "../../fight/connection.ts";
import { pause } from "../../pause.ts";
import { SYSTEM } from "../../system.ts";
import { describe, NotTested } from "./check.ts";
import { isScratch } from "./leftovers.ts";
import { playOnce } from "./play.ts";
import type { Scratch } from "./scratch.ts";

/** How long another tab of this user has to answer. Nothing else shows that there is one. */
const OWN_TAB_WAIT = 1000;

/** What a browser can be asked to do to a combat that the self-check made. */
const TASKS = {
  play: playOnce,
  write: (combat: Combat) => change(combat, { flags: { [SYSTEM]: { probe: true } } }),
};
type Task = keyof typeof TASKS;

const id = v.pipe(v.string(), v.maxLength(64));
const ProbeSchema = v.object({
  id,
  order: v.optional(v.object({ user: id, task: v.picklist(Object.keys(TASKS) as Task[]), combat: id })),
});
type Order = v.InferOutput<typeof ProbeSchema>["order"];

export interface ProbeReply {
  /** Who the other browser says that it is. */
  readonly user: string;
  /** The id that came with the probe there. */
  readonly heardFrom: unknown;
  /** The id that came with the reply here. */
  readonly sender: unknown;
  readonly error?: string;
}

export async function answerProbe(message: unknown, heardFrom: unknown): Promise<void> {
  const { success, output } = v.safeParse(ProbeSchema, message);
  if (!success || (output.order && output.order.user !== game.user.id)) return;
  let error: string | undefined;
  if (output.order) {
    const combat = game.combats.get(output.order.combat);
    if (!combat || !isScratch(combat) || !game.users.get(String(heardFrom))?.isGM) return;
    await TASKS[output.order.task](combat).catch((thrown: unknown) => (error = describe(thrown)));
  }
  game.socket.emit(CHANNEL, { type: "probeReply", id: output.id, user: game.user.id, heardFrom, error });
}

/** Sends a probe. The list that it returns fills as the replies come. */
export function sendProbe(scratch: Scratch, order?: Order, recipients?: string[]): ProbeReply[] {
  const probe = { type: "probe", id: foundry.utils.randomID(), order };
  const replies: ProbeReply[] = [];
  const listener = (reply: (ProbeReply & { type?: string; id?: string }) | null, sender: unknown): void => {
    if (reply?.type === "probeReply" && reply.id === probe.id) replies.push({ ...reply, sender });
  };
  game.socket.on(CHANNEL, listener);
  scratch.afterwards(() => game.socket.off(CHANNEL, listener));
  if (recipients) game.socket.emit(CHANNEL, probe, { recipients });
  else game.socket.emit(CHANNEL, probe);
  return replies;
}

/** A reply from every other user who is online, and from any other tab of this one. */
export async function callOtherBrowsers(scratch: Scratch): Promise<ProbeReply[]> {
  const others = game.users.filter(({ active, id }) => active && id !== game.user.id);
  const replies = sendProbe(scratch);
  if (others.length === 0) await pause(OWN_TAB_WAIT);
  await scratch.until("game.socket.emit", () => others.every(({ id }) => replies.some(({ user }) => user === id)));
  return replies;
}

export function onlinePlayer(): User {
  const player = game.users.find(({ active, isGM }) => active && !isGM);
  if (!player) throw new NotTested("noPlayer");
  return player;
}
