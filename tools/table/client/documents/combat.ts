import type { Data } from "../../shared/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../core/roll.ts";
import { baseFields, EmbeddedField, field, ForeignField } from "../data/document-fields.ts";
import { type DataField, NumberField } from "../data/fields.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument, type DescendantChange, type Operation } from "./document.ts";
import type { Scene } from "./scene.ts";
import { runTurnEvents, type TurnState } from "./turn-events.ts";

export class Combat extends ClientDocument {
  static override documentName = "Combat" as const;
  declare combatants: Collection<Combatant>;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Record<string, DataField> {
    const count = (initial: number | null): DataField =>
      new NumberField({ required: true, nullable: initial === null, integer: true, min: 0, initial });
    const state = { active: field.flag(), round: count(0), turn: count(null), sort: field.number(0) };
    return {
      // As in Foundry, the combatants are built, and prepared once, before the fields below are there.
      combatants: new EmbeddedField("Combatant"),
      ...baseFields(),
      ...state,
      type: field.text("base"),
      scene: new ForeignField("Scene"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  override get visible(): boolean {
    return true;
  }

  /** Sorts only the first time. After that only a change to the combatants sorts them again; flags do not. */
  override prepareData(): void {
    this.turns ??= [];
    super.prepareData();
    this.current ??= this._getCurrentState();
  }
  override prepareDerivedData(): void {
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = this._getCurrentState();
    return this.turns;
  }
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }
  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByActor(actor: string | ClientDocument): Combatant[] {
    if (typeof actor !== "string" && actor.parent) return this.getCombatantsByToken(actor.parent);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }
  getCombatantsByToken(token: string | ClientDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async activate(options: Operation = {}): Promise<this> {
    const updates = game.combats.map((combat) => ({ _id: combat.id, active: combat === this }));
    await CONFIG.Combat.documentClass.updateDocuments(updates, options);
    return this;
  }
  private async _goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [update, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, update, options);
    await this.update(update, options);
    return this;
  }
  startCombat(): Promise<this> {
    return this._goTo("combatStart", 1, 0, 1);
  }
  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this._goTo("combatTurn", this.round, turn, 1) : this.nextRound();
  }
  previousTurn(): Promise<this> {
    return this.turn ? this._goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  nextRound(): Promise<this> {
    return this._goTo("combatRound", this.round + 1, this.turn === null && this.started ? null : 0, 1);
  }
  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this._goTo("combatRound", round, round === 0 || this.turn === null ? null : this.turns.length - 1, -1);
  }
  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End Encounter?" }, content, modal: true })) await this.delete();
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula = CONFIG.Combat.initiative.formula ?? game.system.initiative }: Data = {},
  ): Promise<this> {
    const updates: Data[] = [];
    for (const _id of [ids].flat().filter((id) => this.combatants.get(id)?.isOwner)) {
      updates.push({ _id, initiative: (await new Roll(String(formula)).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  private _unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id ?? ""),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this._unrolled().flatMap(({ id, isNPC }) => (isNPC && id) || []),
      options,
    );
  }
  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }
  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update({ turn: this.started ? 0 : null, combatants }, { diff: false, turnEvents: false });
    return this;
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  private _settleTurn(sort: boolean, options: Operation): void {
    const before = this.current;
    if (sort) this.setupTurns();
    else this.current = this._getCurrentState();
    if (before.round === this.round && before.combatantId === this.current.combatantId) return;
    this.previous = before;
    if (options.turnEvents !== false) void runTurnEvents(this, before, this.current);
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (!game.combats.viewed) ui.combat.viewed = this;
  }
  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    this._settleTurn("combatants" in changed, options);
    if (changed.active && this.isActive) ui.combat.viewed = this;
  }
  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    if (game.combats.viewed === this) ui.combat.viewed = null;
  }
  protected override _onDescendantChange(...change: DescendantChange): void {
    super._onDescendantChange(...change);
    const [, , , , options] = change;
    this._settleTurn(true, options);
    if (options.render !== false) game.combats.render();
  }
}
