import { newQueue } from "../../core/queue.ts";
import { Refusal, say } from "../../core/text.ts";
import { Messenger } from "../../referee/messenger.ts";
import { type Desk, Office } from "../../referee/office.ts";
import type { Command, Request } from "../../referee/requests.ts";
import type { Clock, Sender } from "../../referee/store.ts";
import { type Message, readMessage, type Wire } from "../../referee/wire.ts";
import { SYSTEM } from "../system.ts";
import { senderOf } from "./habits.ts";
import { isTooNew, ledgerOf } from "./ledger-flag.ts";
import { storeFor } from "./store.ts";

const CHANNEL = `system.${SYSTEM}`;
const listeners: ((message: Message, sender: Sender) => void)[] = [];

function deliver(payload: unknown, userId: string): void {
  const user = game.users.get(userId);
  const message = user && readMessage(payload, senderOf(user));
  if (message) for (const listener of listeners) listener(message, senderOf(user));
}

export const wire: Wire = {
  send(message) {
    game.socket.emit(CHANNEL, message);
    // The server sends no echo.
    queueMicrotask(() => deliver(message, game.user.id!));
  },
  listen: (listener) => void listeners.push(listener),
  newId: () => foundry.utils.randomID(),
};

const clock: Clock = {
  now: Date.now,
  after(milliseconds, task) {
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
};

export function hasGM(): boolean {
  return Boolean(game.users.activeGM);
}

/** Features add their own. */
export const DESKS = new Map<string, Desk>();

export const office = new Office(wire, clock, {
  isEligible: () => game.users.activeGM?.id === game.user.id,
  combats: () => game.combats.map(({ id }) => id!),
  storeFor,
  desks: DESKS,
  report: (error) => console.error(`${SYSTEM} |`, error),
});

const messenger = new Messenger(wire, clock, hasGM);

export function connect(): void {
  game.socket.on(CHANNEL, deliver);
  window.addEventListener("pagehide", () => office.leave());
  office.review();
}

export function request(combat: string, body: Request): Promise<void> {
  return messenger.send(combat, body);
}

export function petition(desk: string, body: object): Promise<void> {
  return messenger.send(desk, body);
}

type Unrevised<C> = C extends Command ? Omit<C, "revision"> : never;

const inTurn = newQueue();

/** A seat's commands go one at a time, so that the second of two quick ones is not stale. */
export function command(combat: Combat | string, body: Unrevised<Command>): Promise<void> {
  const id = typeof combat === "string" ? combat : combat.id!;
  return inTurn(() => {
    const document = game.combats.get(id);
    if (document && isTooNew(document)) throw new Refusal(say("refusal.newerFormat"));
    return request(id, { ...body, revision: document ? ledgerOf(document).revision : 0 });
  });
}
