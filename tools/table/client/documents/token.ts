import { type Data, getProperty, isPlain, randomID } from "../../shared/objects.ts";
import { applyDelta } from "../../shared/sources.ts";
import type { Token } from "../canvas/token.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/strict.ts";
import { baseFields, field } from "../data/document-fields.ts";
import { type DataField, NumberField, SchemaField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument, type Operation } from "./document.ts";
import { DEFAULT_LEVEL } from "./level.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
}

/** The fields that a token shares with an actor's prototype token. */
export function prototypeTokenFields(): Record<string, DataField> {
  const choice = (choices: object, initial: number): DataField =>
    new NumberField({ required: true, choices: Object.values(choices), initial });
  return {
    name: field.text(),
    actorLink: field.flag(),
    appendNumber: field.flag(),
    lockRotation: field.flag(),
    rotation: field.number(0),
    width: field.number(1),
    height: field.number(1),
    texture: new SchemaField({
      src: field.path(CONST.DEFAULT_TOKEN),
      scaleX: field.number(1),
      scaleY: field.number(1),
    }),
    disposition: choice(CONST.TOKEN_DISPOSITIONS, CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: choice(CONST.TOKEN_DISPLAY_MODES, 0),
    displayBars: choice(CONST.TOKEN_DISPLAY_MODES, 0),
    bar1: new SchemaField({ attribute: field.path(game.system.primaryTokenAttribute) }),
    bar2: new SchemaField({ attribute: field.path() }),
    sight: field.object({ enabled: false }),
    flags: field.object(),
  };
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token" as const;
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare sort: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare rotation: number;
  declare lockRotation: boolean;
  declare private _preparedBar: Bar | null;
  declare private _synthetic?: Actor;

  static override defineSchema(): Record<string, DataField> {
    const place = { x: field.number(0), y: field.number(0), elevation: field.number(0), sort: field.number(0) };
    return {
      ...baseFields(),
      ...prototypeTokenFields(),
      ...place,
      ...(isV14() && { level: field.text(DEFAULT_LEVEL) }),
      actorId: field.id(),
      delta: field.object(),
      hidden: field.flag(),
    };
  }

  /** Adds to the combat that the user is viewing, which a GM gets made if there is none. */
  static async createCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<ClientDocument[]> {
    let combat = options.combat ?? game.combats.viewed;
    if (!combat && !game.user.isGM) throw new Error("There is no active encounter in your currently viewed scene.");
    combat ??= (await CONFIG.Combat.documentClass.create({ active: true })) as Combat;
    const present = new Set(combat.combatants.map(({ tokenId }) => tokenId));
    const data = [...new Set(tokens)]
      .filter(({ id }) => !present.has(id))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    return (this._synthetic ??= new CONFIG.Actor.documentClass(this._actorSource(base), { parent: this }) as Actor);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get object(): Token | null {
    return (this.parent === canvas.scene && canvas.tokens?.get(this.id)) || null;
  }
  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  private _actorSource(base: Actor): Data {
    return applyDelta(base._source, this._source.delta as Data);
  }

  /** After a change to the base actor or to the delta as a whole. */
  _rebuildActor(): void {
    if (!this._synthetic || !this.baseActor) return;
    this._synthetic._adopt(this._actorSource(this.baseActor));
    this._synthetic.prepareData();
    this._prepareBars();
    this._synthetic.render();
  }

  override getUserLevel(user: User = game.user): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative || getProperty(this._source, `${bar}.attribute`);
    const found = typeof attribute === "string" ? getProperty(this.actor?.system, attribute) : undefined;
    if (!isPlain(found) || !("value" in found && "max" in found)) return null;
    return { type: "bar", attribute: attribute as string, value: Number(found.value), max: Number(found.max) };
  }

  override prepareDerivedData(): void {
    this._prepareBars();
  }
  /** V14 reads a bar's figures when the token is prepared or its actor changes. V13 reads them as it draws. */
  _prepareBars(): void {
    if (isV14()) this._preparedBar = this.getBarAttribute("bar1");
  }
  get _drawnBar(): Bar | null {
    return isV14() ? this._preparedBar : this.getBarAttribute("bar1");
  }

  _shouldRecordMovementHistory(): boolean {
    return this.inCombat && game.combat!.started;
  }

  async toggleCombatant(): Promise<void> {
    await (this.combatant?.delete() ?? TokenDocument.createCombatants([this]));
  }

  override async _preUpdate(changes: Data, options: Operation): Promise<void> {
    const { x, y, elevation, width, height } = this;
    const origin = { x, y, elevation, width, height };
    const destination = { ...origin, x: changes.x ?? x, y: changes.y ?? y };
    if (destination.x === x && destination.y === y) return;
    const asked = (getProperty(options.movement, this.id ?? "") ?? {}) as { waypoints?: Data[]; method?: string };
    const waypoints = asked.waypoints?.map((waypoint) => ({ ...origin, ...waypoint })) ?? [destination];
    const movement = {
      id: randomID(),
      origin,
      destination,
      passed: { waypoints },
      pending: { waypoints: [] },
    };
    options._movement = {
      ...(options._movement as Data),
      [this.id ?? ""]: { ...movement, method: asked.method ?? options.method ?? "api" },
    };
  }
  override _onCreate(): void {
    if (this.parent === canvas.scene) canvas.tokens?._add(this);
  }
  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    if ("delta" in changed || "actorId" in changed) this._rebuildActor();
    this.object?.renderFlags.set({ refreshBars: "displayBars" in changed || "bar1" in changed });
    const movement = getProperty(options._movement, this.id ?? "");
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }
  override _onDelete(options: Operation, userId: string): void {
    this._synthetic?._onDelete(options, userId);
    this.object?._destroy();
  }
}
