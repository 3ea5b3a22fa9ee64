import { DEFAULT_RULESET } from "../../../rulesets/index.ts";
import { command } from "../../fight/connection.ts";
import { SYSTEM } from "../../system.ts";
import { coreSetting, levelFor } from "../../version.ts";
import { t } from "../../words.ts";
import { Mismatch, NotTested } from "./check.ts";
import { SCRATCH_FLAGS, type ScratchType } from "./leftovers.ts";
import { deleteLeftovers, newCombatId } from "./tidy.ts";
import { until, within } from "./waiting.ts";

export const SQUARE = 100;

export interface ScratchDuel {
  readonly scene: Scene;
  /** Side by side. The first is linked to its actor, and the second is not. */
  readonly tokens: readonly [TokenDocument, TokenDocument];
  readonly combat: Combat;
}

interface Creatable {
  create(data: object, options: object): Promise<unknown>;
}
interface AnyHooks {
  on(name: string, listener: (...args: never[]) => unknown): number;
  off(name: string, id: number): void;
}

/** What one check makes and changes. All of it is undone when the check ends, however it ends. */
export class Scratch {
  readonly #undo: (() => unknown)[] = [];
  #isOver = false;

  /** `patience` is the longest wait for any one thing, in milliseconds. */
  constructor(readonly patience: number) {}

  afterwards(undo: () => unknown): void {
    if (this.#isOver) void undo();
    else this.#undo.unshift(undo);
  }

  onHook(name: string, listener: (...args: never[]) => unknown): void {
    const id = (Hooks as AnyHooks).on(name, listener);
    this.afterwards(() => (Hooks as AnyHooks).off(name, id));
  }

  /** Waits for `read` to give something truthy, and fails if it never does. `what` is the API's name in code. */
  until<T>(what: string, read: () => T): Promise<NonNullable<Awaited<T>>> {
    return until(what, read, this.patience);
  }

  async create<T>(type: ScratchType, data: object = {}, options: object = {}): Promise<T> {
    const named = { name: t("selfCheck.title"), ...data, flags: SCRATCH_FLAGS };
    const made = this.#isOver ? undefined : await (CONFIG[type].documentClass as Creatable).create(named, options);
    // A check that ran out of time may still be under way.
    if (made && this.#isOver) await (made as Actor).delete();
    if (!made || this.#isOver) throw new Mismatch(t("selfCheck.notCreated", { type }));
    return made as T;
  }

  /** A copy of the first fencer that is packed for the default ruleset. */
  async fencer(data: object = {}): Promise<Actor> {
    const packed = (await game.packs.get(`${SYSTEM}.fencers`)!.getDocuments()) as Actor[];
    const source = packed
      .filter(({ flags, prototypeToken }) => flags[SYSTEM]?.ruleset === DEFAULT_RULESET && prototypeToken.actorLink)
      .sort((a, b) => a.id!.localeCompare(b.id!))[0]!;
    const copy = game.actors.fromCompendium(source as never, { clearFolder: true });
    return this.create("Actor", { ...copy, name: t("selfCheck.title"), ...data });
  }

  /** Ten squares by ten, with no padding. */
  scene(data: object = {}): Promise<Scene> {
    const size = { width: 10 * SQUARE, height: 10 * SQUARE, padding: 0, grid: { type: 1, size: SQUARE } };
    return this.create("Scene", { ...size, active: false, navigation: false, tokenVision: false, ...data });
  }

  async token(scene: Scene, actor: Actor, data: object = {}): Promise<TokenDocument> {
    const place = { name: actor.name, x: SQUARE, y: SQUARE, ...levelFor(scene, undefined) };
    const token = await actor.getTokenDocument({ ...place, ...data });
    return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0]!;
  }

  /** A combat that has not begun. It is not activated, and its fighters are hidden, so players get none of its cards. */
  async duel(): Promise<ScratchDuel> {
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const [scene, actor, foe] = await Promise.all([this.scene(), this.fencer(), this.fencer()]);
    const tokens = [
      await this.token(scene, actor, { disposition: FRIENDLY }),
      await this.token(scene, foe, { disposition: HOSTILE, actorLink: false, x: 2 * SQUARE }),
    ] as const;
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden: true }));
    const combat = await this.create<Combat>("Combat", { _id: newCombatId(), combatants }, { keepId: true });
    await command(combat, { type: "arrange", ruleset: DEFAULT_RULESET });
    return { scene, tokens, combat };
  }

  async open(
    { sheet }: Actor | Item | JournalEntry,
    options: object = {},
  ): Promise<foundry.applications.api.ApplicationV2> {
    const window = sheet as unknown as foundry.applications.api.ApplicationV2;
    this.afterwards(() => window.close({ animate: false }));
    return window.render({ force: true, ...options });
  }

  /** Shows a scene in this browser alone. */
  async view(scene: Scene): Promise<void> {
    if (coreSetting("noCanvas")) throw new NotTested("noCanvas");
    const before = canvas.scene;
    this.afterwards(() => before?.view());
    await scene.view();
    await this.until("canvas.ready", () => canvas.ready && canvas.scene === scene);
  }

  /** Returns what went wrong. One step that fails does not stop the others. */
  async tidy(): Promise<unknown[]> {
    this.#isOver = true;
    const errors: unknown[] = [];
    for (const undo of this.#undo)
      await within("tidy", Promise.resolve().then(undo), 30_000).catch((error: unknown) => errors.push(error));
    return [...errors, ...(await deleteLeftovers())];
  }
}
