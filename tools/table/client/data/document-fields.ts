import { type Data, isId, isPlain, randomID } from "../../shared/objects.ts";
import { COLLECTIONS, type DocumentName, type Source } from "../../shared/sources.ts";
import { Collection } from "../core/collection.ts";
import { guarded } from "../core/strict.ts";
import type { ClientDocument } from "../documents/document.ts";
import { BooleanField, DataField, NumberField, ObjectField, StringField } from "./fields.ts";
import type { DataModel, TypeDataModel } from "./model.ts";

export const field = {
  id: (): DataField => new StringField({ required: true, nullable: true, blank: false, validate: isId }),
  name: (): DataField => new StringField({ required: true, blank: false }),
  text: (initial: unknown = ""): DataField => new StringField({ required: true, initial }),
  path: (initial: unknown = null): DataField =>
    new StringField({ required: true, nullable: true, blank: false, initial }),
  number: (initial: number | null): DataField =>
    new NumberField({ required: true, nullable: initial === null, initial }),
  flag: (initial = false): DataField => new BooleanField({ initial }),
  object: (initial: unknown = {}): DataField => new ObjectField({ initial }),
};

/** The fields that every document has. */
export function baseFields(): Record<string, DataField> {
  return { _id: field.id(), flags: field.object(), _stats: field.object() };
}

/** The fields of a document that a sidebar directory lists. */
export function directoryFields(): Record<string, DataField> {
  const place = { folder: new ForeignField("Folder"), sort: field.number(0) };
  return { ...baseFields(), ...place, name: field.name(), ownership: field.object({ default: 0 }) };
}

/** A subtype that the manifest declares, and the `system` data that goes with it. */
export function typedFields(name: "Actor" | "Item"): Record<string, DataField> {
  const choices = (): string[] => Object.keys(game.system.documentTypes?.[name] ?? {});
  return { type: new StringField({ required: true, choices }), system: new TypeDataField(name) };
}

/** Stored as an id, read as the world's document. */
export class ForeignField extends StringField {
  constructor(
    readonly documentName: "Folder" | "User" | "Actor" | "Scene",
    initial?: () => string,
  ) {
    super({ required: true, nullable: true, blank: false, validate: isId, initial });
  }
  protected override _cast(value: unknown, root: Data): unknown {
    return super._cast(typeof value === "object" ? (value as { id?: string }).id : value, root);
  }
  resolve(id: unknown): unknown {
    return game[COLLECTIONS[this.documentName]].get(id as string) ?? null;
  }
}

export class TypeDataField extends ObjectField {
  constructor(readonly documentName: "Actor" | "Item") {
    super();
  }
  modelFor(root: Data): typeof TypeDataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(root.type)];
  }
  protected override _cast(value: unknown, root: Data): Data {
    const data = isPlain(value) ? value : {};
    return this.modelFor(root)?.cleanData(data) ?? data;
  }
  protected override _innerFaults(value: unknown, path: string, root: Data): string[] {
    return this.modelFor(root)?.schema.faults(value, path, value as Data) ?? [];
  }
  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.modelFor(parent._source);
    return model ? new model(value as Data, { parent, shared: true }) : super.initialize(value, parent);
  }
}

/** Each child cleans its own source, which stays a part of the parent's. */
export class EmbeddedField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: [] });
  }
  protected override _cast(value: unknown): Source[] {
    const sources = value as Source[];
    for (const source of sources) source._id ||= randomID();
    return sources;
  }
  override initialize(value: unknown, model: DataModel): Collection<ClientDocument> {
    const parent = model as ClientDocument;
    const collection = (parent.collections[COLLECTIONS[this.documentName]] ??= new Collection());
    const known = new Map(collection.entries());
    const nested = this.documentName !== "Combatant";
    collection.clear();
    for (const source of value as Source[]) {
      let child = known.get(source._id);
      if (child) child._adopt(source);
      child ??= guarded(() => new CONFIG[this.documentName].documentClass(source, { parent, nested }));
      if (child) collection.set(source._id, child);
    }
    return collection;
  }
}
