import { type Data, deepClone, expandObject, getProperty, merge } from "../../shared/objects.ts";
import type { Token } from "../canvas/token.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/strict.ts";
import { directoryFields, EmbeddedField, field, typedFields } from "../data/document-fields.ts";
import { type DataField, SchemaField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument, type DescendantChange, type Operation } from "./document.ts";
import type { Item } from "./simple.ts";
import { prototypeTokenFields, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends ClientDocument {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data;
  declare private _basePrepared: boolean;

  static override defineSchema(): Record<string, DataField> {
    const embedded = { items: new EmbeddedField("Item"), effects: new EmbeddedField("ActiveEffect") };
    const appearance = { img: field.path(this.DEFAULT_ICON), prototypeToken: new SchemaField(prototypeTokenFields()) };
    return { ...directoryFields(), ...typedFields("Actor"), ...appearance, ...embedded };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    const types = Object.keys(game.system.documentTypes?.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get temporaryEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active, isTemporary }) => active && isTemporary);
  }
  /** Its own effects and those that its items pass on to it, the disabled ones too. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }
  get inCombat(): boolean {
    return game.combat?.combatants.some(({ actor }) => actor === this) ?? false;
  }

  override prepareData(): void {
    this.statuses ??= new Set();
    this._basePrepared = false;
    super.prepareData();
  }
  override prepareBaseData(): void {
    this._basePrepared = true;
  }
  override prepareEmbeddedDocuments(): void {
    if (isV14() && !this._basePrepared) throw new Error("On V14, Actor#prepareBaseData must call super.");
    super.prepareEmbeddedDocuments();
    for (const effect of this.allApplicableEffects()) if (effect.active) effect._applyTo(this);
    this.statuses = new Set(this.temporaryEffects.flatMap(({ statuses }) => [...statuses]));
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === this.id));
  }

  /** Only those on the scene that is drawn, so none without a canvas. */
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const drawn = this.getDependentTokens().filter((token) => token.object && (!linked || token.actorLink));
    return asDocuments ? drawn : drawn.flatMap(({ object }) => object ?? []);
  }

  async getTokenDocument(data: Data = {}, context: Operation = {}): Promise<TokenDocument> {
    const prototype = deepClone(this._source.prototypeToken as Data);
    const source = merge({ ...prototype, name: prototype.name || this.name, actorId: this.id }, expandObject(data));
    return new CONFIG.Token.documentClass(source, context) as TokenDocument;
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: Data = {},
  ): Promise<ClientDocument | boolean | undefined> {
    const status = CONFIG.statusEffects.find((known) => known.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (existing.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map((effect) => effect.id ?? ""),
      );
      return false;
    }
    if (active === false) return undefined;
    const data = { ...status, name: game.i18n.localize(status.name), statuses: [id], flags: { core: { overlay } } };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(max, Math.max(0, wanted)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const name = getProperty(data, "prototypeToken.name") || this.name;
    const src = getProperty(data, "prototypeToken.texture.src") ?? this.img;
    this.updateSource({ prototypeToken: { name, texture: { src } } });
  }
  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    this._refreshTokens();
    super._onUpdate(changed, options, userId);
  }
  override _onDelete(options: Operation, userId: string): void {
    this._refreshTokens();
    super._onDelete(options, userId);
  }
  protected override _onDescendantChange(...change: DescendantChange): void {
    this._refreshTokens();
    super._onDescendantChange(...change);
  }
  private _refreshTokens(): void {
    for (const token of this.getDependentTokens()) {
      if (!this.isToken) token._rebuildActor();
      token._prepareBars();
      token.object?.renderFlags.set({ refreshBars: true, redrawEffects: true });
    }
  }
}
