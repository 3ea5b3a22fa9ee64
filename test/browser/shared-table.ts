import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import type { Generation } from "../../tools/table/shared/protocol.ts";
import { openTab, USUAL_GENERATIONS } from "./harness/index.ts";
import { type SeatName, type SeatOptions, Table } from "./harness/table.ts";
import { begin, type FighterSetup, setUpFight } from "./support.ts";

/**
 * One table for a file's tests. Seats are slow to open, so they stay, and the world is emptied after each test.
 * A seat that a test does not name is closed, so tests go in order of how many seats they need.
 */
export class SharedTable {
  table!: Table;
  readonly #seats = new Map<SeatName, Page>();
  readonly #extraSeats: Page[] = [];

  /** How a user's seat is opened, where that is not the usual way. */
  seatOptions: Partial<Record<SeatName, SeatOptions>> = {};

  constructor(readonly generation: Generation) {}

  /** Exactly these users are online afterwards: a GM looking at the tracker, and players at the chat. */
  async seats<Names extends SeatName[]>(...names: Names): Promise<{ [Index in keyof Names]: Page }> {
    for (const [name, page] of this.#seats) if (!names.includes(name)) await page.close();
    const pages = [];
    for (const name of names) pages.push(await this.seat(name));
    return pages as never;
  }

  async seat(name: SeatName): Promise<Page> {
    const page = await this.#open(name);
    await openTab(page, name.startsWith("gm") ? "combat" : "chat");
    return page;
  }

  async #open(name: SeatName): Promise<Page> {
    if (this.#seats.get(name)?.isClosed() ?? true)
      this.#seats.set(name, await this.table.seat(name, this.seatOptions[name]));
    return this.#seats.get(name)!;
  }

  /** A seat for this test alone. */
  async extraSeat(name: SeatName, options?: SeatOptions): Promise<Page> {
    const page = await this.table.seat(name, options);
    this.#extraSeats.push(page);
    return page;
  }

  /** Sets a fight up and starts it. `initiative` holds each team's d10, in the order that the teams first appear. */
  async fight(
    fighters: FighterSetup[],
    initiative: number[],
    options?: Parameters<typeof setUpFight>[2],
  ): Promise<string> {
    const gm = await this.#open("gm");
    const combat = await setUpFight(gm, fighters, options);
    this.table.dice(...initiative);
    await begin(gm);
    return combat;
  }

  /** Puts the fighters on a scene, with no fight between them. */
  async placeTokens(fighters: FighterSetup[], ruleset?: string): Promise<void> {
    const gm = await this.seat("gm");
    await gm.evaluate(`game.combats.get("${await setUpFight(gm, fighters, { ruleset })}").delete().then(() => {})`);
  }

  async reset(): Promise<void> {
    const { table } = this;
    const unrolled = table.queuedDice.splice(0);
    table.faults.clear();
    for (const page of this.#extraSeats.splice(0)) await page.close();
    const open = [...this.#seats.values()].filter((page) => !page.isClosed());
    await Promise.all(open.map((page) => page.evaluate(CLEAR_SCREEN)));
    await (await this.#open("gm")).evaluate(EMPTY_WORLD);
    table.checkErrors();
    if (unrolled.length > 0) throw new Error(`These given dice were never rolled: ${unrolled.join(", ")}`);
  }
}

const CLEAR_SCREEN = `(async () => {
  for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close({ animate: false });
  for (const notice of document.querySelectorAll("#notifications > *")) notice.remove();
})()`;

const EMPTY_WORLD = `(async () => {
  if (game.paused) game.togglePause(false, { broadcast: true });
  for (const key of ["timer", "asideTimer"]) {
    const usual = game.settings.settings.get("tempo-fencing." + key).default;
    if (game.settings.get("tempo-fencing", key) !== usual) await game.settings.set("tempo-fencing", key, usual);
  }
  for (const Type of [Combat, ChatMessage, Scene, Actor, Item, Macro]) {
    const ids = game.collections.get(Type.documentName).map(({ id }) => id);
    if (ids.length > 0) await Type.deleteDocuments(ids);
    // A deleted combat's statuses are cleared in the background, which must not outlast the actors.
    const actors = () => game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
    const marked = () => actors().some((actor) => [...(actor?.statuses ?? [])].some((status) => status.includes("-")));
    for (let tries = 0; Type === Combat && marked() && tries < 200; tries++) await new Promise((go) => setTimeout(go, 25));
  }
})()`;

/** By test file and version. A worker keeps this module from one file to the next. */
const tables = new Map<string, SharedTable>();

/** Runs the tests that `define` makes once as each of these versions of Foundry. A file has one table for a version. */
export function withSharedTable(define: (shared: SharedTable) => void, generations = USUAL_GENERATIONS): void {
  for (const generation of generations) {
    const key = `${expect.getState().testPath} ${generation}`;
    const shared = tables.get(key) ?? new SharedTable(generation);
    tables.set(key, shared);
    afterAll(() => (tables.delete(key), shared.table?.close()));
    describe(`V${generation}`, () => {
      beforeAll(async () => {
        shared.table ??= await Table.open({ generation, players: 4, world: "empty" });
      });
      afterEach(() => shared.reset());
      define(shared);
    });
  }
}

// Thrust 9, Parry 10, Dagger parry 11, Double-blade parry 13, Void 8; initiative +2; 4d6; 36 hit points.
export const FORTINBRAS: FighterSetup = { from: "fortinbras", owner: "player1" };
// Thrust 13, Parry 6, Dagger parry 7, Double-blade parry 9, Void 4; initiative +2; 4d6; 36 hit points.
export const GILDENSTERN: FighterSetup = { from: "gildenstern", owner: "player2", team: "foes" };
// Thrust 9, Parry 9, Void 7; initiative +1; 4d6+1; soak 2; 27 hit points.
export const SERGEANT: FighterSetup = { from: "sergeant" };
// Thrust 8, Parry 9, Void 6; initiative +0; 3d6.
export const ruffians = (count: number): FighterSetup => ({ from: "ruffian", count });
