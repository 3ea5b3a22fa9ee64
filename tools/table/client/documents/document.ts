import { type Data, getProperty, merge, expandObject } from "../../shared/objects.ts";
import type { Write } from "../../shared/protocol.ts";
import { COLLECTIONS, type DocumentName, ownershipLevel } from "../../shared/sources.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import type { Collection } from "../core/collection.ts";
import { OWNERSHIP_LEVELS } from "../core/constants.ts";
import { isV14 } from "../core/strict.ts";
import type { ModelContext } from "../data/model.ts";
import { OPERATORS } from "../data/operators.ts";
import { requestCreate, requestDelete, requestUpdate } from "./requests.ts";
import { SourceDocument } from "./source-document.ts";
import type { User } from "./user.ts";
import { collectionOf } from "./uuid.ts";

export interface Operation extends Data {
  parent?: ClientDocument | null;
}
export type DocumentClass = typeof ClientDocument;
export type DescendantChange = [
  parent: ClientDocument | null,
  collection: string,
  documents: ClientDocument[],
  data: unknown[],
  options: Operation,
  userId: string,
];

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.has(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

/** A document's life: who may do what with it, the writes it asks for, and the callbacks that follow them. */
export class ClientDocument extends SourceDocument {
  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare _id: string | null;
  declare name: string;
  declare type?: string;
  declare img?: string | null;
  declare flags: Data;
  declare private _sheet?: ApplicationV2;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    const pack = context.pack ?? this.parent?.pack ?? null;
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: {} }, _sheet: { writable: true } });
  }

  static get implementation(): DocumentClass {
    return CONFIG[this.documentName].documentClass;
  }
  /** The label of the type, numbered if a sibling has that name. */
  static defaultName({ type, parent }: { type?: string; parent?: ClientDocument | null } = {}): string {
    const key = `TYPES.${this.documentName}.${type}`;
    const base = game.i18n.has(key) ? game.i18n.localize(key) : this.documentName;
    const taken = new Set(collectionOf(this.documentName, parent ?? null)?.map(({ name }) => name));
    let [name, count] = [base, 1];
    while (taken.has(name)) name = `${base} (${++count})`;
    return name;
  }
  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestCreate(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestDelete(this.implementation, ids, operation);
  }
  static async create(
    data: Data | Data[] = {},
    operation?: Operation,
  ): Promise<ClientDocument | ClientDocument[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  /** The last look at a whole write before it is sent. */
  static _preWrite(_write: Write, _parent: ClientDocument | null): void {}

  get id(): string | null {
    return this._id;
  }
  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get _htmlPaths(): string[] {
    const declared = game.system.documentTypes?.[this.documentName]?.[this.type ?? ""]?.htmlFields ?? [];
    return declared.map((path) => `system.${path}`);
  }
  get sheet(): ApplicationV2 | null {
    const sheetClass = sheetClassFor(this);
    return sheetClass ? (this._sheet ??= new sheetClass({ document: this })) : null;
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? 0;
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this._source, user.id ?? "");
  }
  testUserPermission(user: User, permission: keyof typeof OWNERSHIP_LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP_LEVELS[permission];
    const level = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(data: Data = {}, operation: Operation = {}): Promise<this | undefined> {
    const updates = [{ ...data, _id: this.id }];
    const [updated] = await (this.constructor as DocumentClass).updateDocuments(updates, this._placed(operation));
    return updated as this | undefined;
  }
  async delete(operation: Operation = {}): Promise<this | undefined> {
    const [deleted] = await (this.constructor as DocumentClass).deleteDocuments(
      [this.id ?? ""],
      this._placed(operation),
    );
    return deleted as this | undefined;
  }
  private _placed(operation: Operation): Operation {
    return { ...operation, parent: this.parent, pack: this.pack };
  }
  getEmbeddedCollection(name: string): Collection<ClientDocument> {
    const collection = this.collections[name] ?? this.collections[COLLECTIONS[name as DocumentName]];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }
  createEmbeddedDocuments(name: DocumentName, data: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return CONFIG[name].documentClass.createDocuments(data, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(
    name: DocumentName,
    updates: Data[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return CONFIG[name].documentClass.updateDocuments(updates, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(
    name: DocumentName,
    ids: string[] = [],
    operation: Operation = {},
  ): Promise<ClientDocument[]> {
    return CONFIG[name].documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(isV14() ? { [path]: OPERATORS._del } : { [path.replace(/\.([^.]+)$/, ".-=$1")]: null });
  }

  clone(data: Data = {}, { keepId = false } = {}): this {
    const source = merge(this.toObject(), { ...expandObject(data), _id: keepId ? this.id : null });
    return new (this.constructor as DocumentClass)(source, { parent: this.parent, pack: this.pack }) as this;
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    return this._typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return this._typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return this._typeModel?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this._typeModel?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Operation, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this._typeModel?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Operation, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this._typeModel?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(...change: DescendantChange): void {
    this._onDescendantChange(...change);
  }
  _onUpdateDescendantDocuments(...change: DescendantChange): void {
    this._onDescendantChange(...change);
  }
  _onDeleteDescendantDocuments(...change: DescendantChange): void {
    this._onDescendantChange(...change);
  }
  protected _onDescendantChange(...[, collection, , renderData, options]: DescendantChange): void {
    if (options.render !== false)
      this.render(false, { renderContext: `${String(options.action)}${collection}`, renderData });
  }
}
