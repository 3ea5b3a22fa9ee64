import { newQueue } from "../../core/queue.ts";
import { Refusal } from "../../core/text.ts";
import { TICK } from "../../referee/freeze-watch.ts";
import { RequestSender } from "../../referee/request-sender.ts";
import { type RequestHandler, LeaderElection } from "../../referee/leader-election.ts";
import type { Command, Request } from "../../referee/requests.ts";
import type { Clock, Sender } from "../../referee/store.ts";
import { type Message, readMessage, type SystemSocket } from "../../referee/socket.ts";
import { SYSTEM } from "../system.ts";
import { notify, t, words } from "../words.ts";
import { gameMasterIds, isActiveGM, senderOf } from "./users.ts";
import { whyUnreadable } from "./fights.ts";
import { ledgerOf } from "./ledger-flag.ts";

export const CHANNEL = `system.${SYSTEM}`;
const listeners: ((message: Message, sender: Sender) => void)[] = [];

function deliver(payload: unknown, userId: string): void {
  const user = game.users.get(userId);
  const message = user && readMessage(payload, senderOf(user));
  if (message) for (const listener of listeners) listener(message, senderOf(user));
}

export const systemSocket: SystemSocket = {
  send(message) {
    // Whoever is asked again for a lost secret choice must not have seen the others'.
    if (message.type === "request" && (message.body as Partial<Request>).type === "open")
      game.socket.emit(CHANNEL, message, { recipients: gameMasterIds() });
    else game.socket.emit(CHANNEL, message);
    // The server sends no echo.
    queueMicrotask(() => deliver(message, game.user.id!));
  },
  listen: (listener) => void listeners.push(listener),
  newId: () => foundry.utils.randomID(),
};

export const clock: Clock = {
  now: Date.now,
  after(milliseconds, task) {
    const timer = setTimeout(task, milliseconds);
    return () => clearTimeout(timer);
  },
};

export function hasGM(): boolean {
  return Boolean(game.users.activeGM);
}

/** A Refusal is what the referee wants the GM to know, such as that it has given a write up. */
export function reportFault(error: unknown): void {
  console.error(`${SYSTEM} |`, error);
  if (error instanceof Refusal) notify("error", words(error.reason));
}

/** Features add their own. */
export const REQUEST_HANDLERS = new Map<string, RequestHandler>();

export const election = new LeaderElection(systemSocket, clock, {
  isEligible: isActiveGM,
  isGM: () => game.user.isGM,
  combats: () => game.combats.map(({ id }) => id!),
  load: () => import("./refereeing.ts"),
  handlers: REQUEST_HANDLERS,
  report: reportFault,
});

const requestSender = new RequestSender(systemSocket, clock, hasGM, () => notify("warn", t("prompt.delayed")));

export function connect(): void {
  game.socket.on(CHANNEL, deliver);
  window.addEventListener("pagehide", () => election.leave());
  if (game.user.isGM) setInterval(() => election.tick(), TICK);
  election.review();
}

export function request(combat: string, body: Request): Promise<void> {
  return requestSender.send(combat, body);
}

export function requestFromHandler(handler: string, body: object): Promise<void> {
  return requestSender.send(handler, body);
}

type Unrevised<C> = C extends Command ? Omit<C, "revision"> : never;

const inTurn = newQueue();

/** A client's commands go one at a time, so that the second of two quick ones is not stale. */
export function command(combat: Combat | string, body: Unrevised<Command>): Promise<void> {
  const id = typeof combat === "string" ? combat : combat.id!;
  return inTurn(() => {
    const document = game.combats.get(id);
    const refusal = document && whyUnreadable(document);
    if (refusal) throw new Refusal(refusal);
    const ledger = document && ledgerOf(document);
    const round = body.type === "autoPlay" && { round: ledger?.board.round };
    return request(id, { ...body, ...round, revision: ledger?.revision ?? 0 });
  });
}
