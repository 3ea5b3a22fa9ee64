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
export interface Interceptors {
  /** Throws to refuse the write, or waits to hold it back. */
  beforeWrite?: (write: Write, userId: string) => Promise<void> | undefined;
  afterWrite?: (write: Write, userId: string) => void;
  /** Passes on a message of the system's socket: late, twice or not at all. */
  relay?: (deliver: () => void) => void;
  sent?: (userId: string, json: string) => void;
  rollDie?: (sides: number) => number;
}

interface Client {
  socket: WebSocket;
  user: Source;
}

const envelopeSchema = v.object({ id: v.number(), request: v.unknown() });

/** The clients connected to one world, and everything that passes between them. */
export class Clients {
  readonly #connected = new Set<Client>();
  readonly #system: System;
  readonly #world: World;
  readonly #interceptors: Interceptors;
  #paused = false;

  constructor(system: System, world: World, interceptors: Interceptors) {
    this.#system = system;
    this.#world = world;
    this.#interceptors = interceptors;
  }

  join(socket: WebSocket, user: Source): void {
    const client = { socket, user };
    const userId = user._id;
    if (!this.#online().includes(userId)) this.#send(this.#connected, { kind: "presence", userId, active: true });
    this.#connected.add(client);
    const { generation, manifest } = this.#system;
    const packs = this.#system.packs.map(({ metadata, index, folders }) => ({ metadata, index, folders }));
    const state = { world: this.#world, online: this.#online(), paused: this.#paused };
    this.#send([client], { kind: "welcome", generation, manifest, packs, userId, ...state });
    socket.on("message", (bytes: Buffer) => void this.#receive(client, bytes.toString()));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#connected.delete(client);
      if (!this.#online().includes(userId)) this.#send(this.#connected, { kind: "presence", userId, active: false });
    });
  }

  #online(): string[] {
    return [...this.#connected].map(({ user }) => user._id);
  }

  #others(client: Client | undefined): Client[] {
    return [...this.#connected].filter((other) => other !== client);
  }

  #send(clients: Iterable<Client>, notice: Notice): void {
    const json = JSON.stringify(notice);
    for (const { socket, user } of clients) {
      socket.send(json);
      this.#interceptors.sent?.(user._id, json);
    }
  }

  async #receive(client: Client, json: string): Promise<void> {
    let replyTo = 0;
    try {
      const envelope = v.parse(envelopeSchema, JSON.parse(json));
      replyTo = envelope.id;
      const request = v.parse(requestSchema, envelope.request);
      if (request.kind === "write") {
        const held = this.#interceptors.beforeWrite?.(request.write, client.user._id);
        if (held) await held;
        this.#write(client.user, request.write, { client, replyTo });
      } else this.#send([client], { kind: "reply", replyTo, result: this.#answer(client, request) });
    } catch (error) {
      this.#send([client], { kind: "reply", replyTo, error: messageOf(error) });
    }
  }

  #write(user: Source, write: Write, requester?: { client: Client; replyTo: number }): void {
    const target = locate(this.#world, this.#system.manifest, write);
    authorise(this.#world, user, write, target);
    if (write.type === "Scene" && write.data.some(({ active }) => active)) this.#deactivateScenes(user);
    const delta = commit(this.#world, write, target);
    const written = { kind: "written", write, userId: user._id, delta } as const;
    this.#send(this.#others(requester?.client), written);
    if (requester) this.#send([requester.client], { ...written, replyTo: requester.replyTo });
    this.#interceptors.afterWrite?.(write, user._id);
  }

  #deactivateScenes(user: Source): void {
    const data = this.#world.scenes.filter(({ active }) => active).map(({ _id }) => ({ _id, active: false }));
    if (data.length > 0) this.#write(user, { action: "update", type: "Scene", parent: null, data, options: {} });
  }

  #answer(client: Client, request: Exclude<Request, { kind: "write" }>): unknown {
    const userId = client.user._id;
    switch (request.kind) {
      case "dice":
        return request.sides.map((sides) => this.#interceptors.rollDie?.(sides) ?? randomInt(sides) + 1);
      case "pack": {
        const pack = this.#system.packs.find(({ metadata }) => metadata.name === request.name);
        return pack?.documents.filter(({ _id }) => _id === (request.id ?? _id)) ?? [];
      }
      case "emit": {
        if (!this.#system.manifest.socket) throw new Error('The manifest lacks "socket": true.');
        const deliver = (): void => {
          const recipients = this.#others(client).filter(({ user }) => request.recipients?.includes(user._id) ?? true);
          this.#send(recipients, { kind: "emit", payload: request.payload, userId });
        };
        return this.#interceptors.relay ? this.#interceptors.relay(deliver) : deliver();
      }
      case "pause":
        if (!isGM(client.user)) throw new Error("Only a Gamemaster can pause the game.");
        this.#paused = request.paused;
        return this.#send(this.#others(client), { kind: "pause", paused: request.paused, userId });
    }
  }
}
