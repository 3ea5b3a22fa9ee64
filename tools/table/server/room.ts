import { randomInt } from "node:crypto";
import * as v from "valibot";
import type { WebSocket } from "ws";
import { messageOf } from "../shared/objects.ts";
import { type Notice, type Request, requestSchema, type Write } from "../shared/protocol.ts";
import { isGM, type Source, type World } from "../shared/sources.ts";
import { authorise } from "./permissions.ts";
import { commit, locate } from "./store.ts";
import type { System } from "./system.ts";

/** The points at which a host can watch the table or disturb it. */
export interface Taps {
  /** Throws to refuse the write, or waits to hold it back. */
  beforeWrite?: (write: Write, userId: string) => Promise<void> | undefined;
  afterWrite?: (write: Write, userId: string) => void;
  /** Passes on a message of the system's socket: late, twice or not at all. */
  relay?: (deliver: () => void) => void;
  sent?: (userId: string, json: string) => void;
  rollDie?: (sides: number) => number;
}

interface Seat {
  socket: WebSocket;
  user: Source;
}

const envelopeSchema = v.object({ id: v.number(), request: v.unknown() });

/** The seats around one world, and everything that passes between them. */
export class Room {
  readonly #seats = new Set<Seat>();
  readonly #system: System;
  readonly #world: World;
  readonly #taps: Taps;
  #paused = false;

  constructor(system: System, world: World, taps: Taps) {
    this.#system = system;
    this.#world = world;
    this.#taps = taps;
  }

  join(socket: WebSocket, user: Source): void {
    const seat = { socket, user };
    const userId = user._id;
    if (!this.#online().includes(userId)) this.#send(this.#seats, { kind: "presence", userId, active: true });
    this.#seats.add(seat);
    const { generation, manifest } = this.#system;
    const packs = this.#system.packs.map(({ metadata, index, folders }) => ({ metadata, index, folders }));
    const state = { world: this.#world, online: this.#online(), paused: this.#paused };
    this.#send([seat], { kind: "welcome", generation, manifest, packs, userId, ...state });
    socket.on("message", (bytes: Buffer) => void this.#hear(seat, bytes.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#seats.delete(seat);
      if (!this.#online().includes(userId)) this.#send(this.#seats, { kind: "presence", userId, active: false });
    });
  }

  #online(): string[] {
    return [...this.#seats].map(({ user }) => user._id);
  }

  #others(seat: Seat | undefined): Seat[] {
    return [...this.#seats].filter((other) => other !== seat);
  }

  #send(seats: Iterable<Seat>, notice: Notice): void {
    const json = JSON.stringify(notice);
    for (const { socket, user } of seats) {
      socket.send(json);
      this.#taps.sent?.(user._id, json);
    }
  }

  async #hear(seat: Seat, json: string): Promise<void> {
    let replyTo = 0;
    try {
      const envelope = v.parse(envelopeSchema, JSON.parse(json));
      replyTo = envelope.id;
      const request = v.parse(requestSchema, envelope.request);
      if (request.kind === "write") {
        const held = this.#taps.beforeWrite?.(request.write, seat.user._id);
        if (held) await held;
        this.#write(seat.user, request.write, { seat, replyTo });
      } else this.#send([seat], { kind: "reply", replyTo, result: this.#answer(seat, request) });
    } catch (error) {
      this.#send([seat], { kind: "reply", replyTo, error: messageOf(error) });
    }
  }

  #write(user: Source, write: Write, asker?: { seat: Seat; replyTo: number }): void {
    const target = locate(this.#world, this.#system.manifest, write);
    authorise(this.#world, user, write, target);
    if (write.type === "Scene" && write.data.some(({ active }) => active)) this.#deactivateScenes(user);
    const delta = commit(this.#world, write, target);
    const written = { kind: "written", write, userId: user._id, delta } as const;
    this.#send(this.#others(asker?.seat), written);
    if (asker) this.#send([asker.seat], { ...written, replyTo: asker.replyTo });
    this.#taps.afterWrite?.(write, user._id);
  }

  #deactivateScenes(user: Source): void {
    const data = this.#world.scenes.filter(({ active }) => active).map(({ _id }) => ({ _id, active: false }));
    if (data.length > 0) this.#write(user, { action: "update", type: "Scene", parent: null, data, options: {} });
  }

  #answer(seat: Seat, request: Exclude<Request, { kind: "write" }>): unknown {
    const userId = seat.user._id;
    switch (request.kind) {
      case "dice":
        return request.sides.map((sides) => this.#taps.rollDie?.(sides) ?? randomInt(sides) + 1);
      case "pack": {
        const pack = this.#system.packs.find(({ metadata }) => metadata.name === request.name);
        return pack?.documents.filter(({ _id }) => _id === (request.id ?? _id)) ?? [];
      }
      case "emit": {
        if (!this.#system.manifest.socket) throw new Error('The manifest lacks "socket": true.');
        const deliver = (): void => {
          const hearers = this.#others(seat).filter(({ user }) => request.recipients?.includes(user._id) ?? true);
          this.#send(hearers, { kind: "emit", payload: request.payload, userId });
        };
        return this.#taps.relay ? this.#taps.relay(deliver) : deliver();
      }
      case "pause":
        if (!isGM(seat.user)) throw new Error("Only a Gamemaster can pause the game.");
        this.#paused = request.paused;
        return this.#send(this.#others(seat), { kind: "pause", paused: request.paused, userId });
    }
  }
}
