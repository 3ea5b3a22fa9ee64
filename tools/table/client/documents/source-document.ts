import { type Data, deepClone, difference, expandObject, isPlain, merge } from "../../shared/objects.ts";
import { applyChange, type DocumentName } from "../../shared/sources.ts";
import type { Collection } from "../core/collection.ts";
import { guarded } from "../core/strict.ts";
import { EmbeddedField, ForeignField, TypeDataField } from "../data/document-fields.ts";
import { DataModel, type ModelContext, TypeDataModel, ValidationError } from "../data/model.ts";
import { toMarkedKeys } from "../data/operators.ts";
import type { ClientDocument } from "./document.ts";

/** A document's data: its stored source, changes to that, and what is prepared from it. */
export class SourceDocument extends DataModel {
  declare static documentName: DocumentName;
  declare readonly collections: Record<string, Collection<ClientDocument>>;
  declare system?: unknown;

  constructor(data: Data = {}, context: ModelContext = {}) {
    super(data, context);
    if (!context.nested) guarded(() => this.prepareData());
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof SourceDocument).documentName;
  }

  protected get _typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure(_context: ModelContext): void {
    Object.defineProperty(this, "collections", { value: {} });
  }

  override _initialize(): void {
    super._initialize();
    for (const [key, field] of Object.entries(this.schema.fields)) {
      if (field instanceof ForeignField)
        Object.defineProperty(this, key, { get: () => field.resolve(this._source[key]) });
    }
  }

  /** Takes a source that its parent holds, which may be a new object. */
  _adopt(source: Data): void {
    if (source !== this._source) this._source = (this.constructor as typeof DataModel).cleanData(source);
    this._initialize();
  }

  _clean(keys: string[]): void {
    for (const key of keys) {
      const field = this.schema.fields[key];
      if (field) this._source[key] = field.clean(this._source[key], this._source);
    }
  }

  reset(): void {
    this._initialize();
    guarded(() => this.prepareData());
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) {
      for (const child of collection) guarded(() => child.prepareData());
    }
  }

  prepareDerivedData(): void {}

  /** Cleans and validates a change, and returns the part of it that differs. */
  updateSource(changes: Data = {}, { dryRun = false, recursive = true, diff = true }: Data = {}): Data {
    const { _id, ...change } = toMarkedKeys(expandObject(changes));
    const result: Data = {};
    const faults: string[] = [];
    for (const [marked, given] of Object.entries(change)) {
      const key = marked.replace(/^[-=]=/, "");
      const field = this.schema.fields[key];
      if (!field || given === undefined) continue;
      if (field instanceof EmbeddedField) {
        result[key] = (given as Data[]).map((entry) => this._embeddedChange(key, entry));
        continue;
      }
      const model = field instanceof TypeDataField ? field.modelFor(this._source) : undefined;
      const value = model && isPlain(given) ? model.migrateData(given) : given;
      const before = { [key]: this._source[key] };
      const merged = merge(recursive ? deepClone(before) : {}, { [marked]: value });
      const after = { [key]: field.clean(merged[key], this._source) };
      faults.push(...field.faults(after[key], key, this._source));
      Object.assign(result, diff ? {} : after, difference(before, after));
    }
    if (faults.length > 0) throw new ValidationError(this.constructor.name, faults);
    if (!dryRun) {
      applyChange(this.documentName, this._source, result);
      this.reset();
    }
    return result;
  }

  private _embeddedChange(collection: string, entry: Data): Data {
    const child = this.collections[collection]?.get(entry._id as string | undefined);
    if (child) return { ...child.updateSource(entry, { dryRun: true }), _id: child.id };
    const field = this.schema.fields[collection] as EmbeddedField;
    const [source] = field.clean([deepClone(entry)]) as Data[];
    return new CONFIG[field.documentName].documentClass(source, { parent: this }).toObject();
  }
}
