import { type Data, deepClone, expandObject } from "../../shared/objects.ts";
import { type DataField, SchemaField } from "./fields.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The source is another model's own, already clean, and is shared with it. */
  shared?: boolean;
  /** The parent is being built, and will prepare this model in its turn. */
  nested?: boolean;
}

export class ValidationError extends Error {
  constructor(model: string, faults: string[]) {
    super(`${model} validation errors: ${faults.join("; ")}`);
  }
}

const schemas = new WeakMap<object, SchemaField>();

/** Everything happens in the constructor, so a subclass's class fields overwrite the data, as in Foundry. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    Object.defineProperties(this, {
      parent: { value: context.parent ?? null },
      _source: {
        value: context.shared ? data : (this.constructor as typeof DataModel).cleanData(data),
        writable: true,
      },
    });
    if (!context.shared) this.validate();
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this) as SchemaField;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(data: Data = {}): Data {
    const source = this.migrateData(data);
    return this.schema.clean(source, source) as Data;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  validate(): boolean {
    const faults = this.schema.faults(this._source, "", this._source);
    if (faults.length > 0) throw new ValidationError(this.constructor.name, faults);
    return true;
  }

  protected _configure(_context: ModelContext): void {}

  _initialize(): void {
    for (const [key, field] of Object.entries(this.schema.fields)) {
      const value = field.initialize(this._source[key], this);
      Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    }
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const entries = Object.keys(this.schema.fields).map((key) => {
      const value = (this as unknown as Data)[key];
      if (value instanceof DataModel) return [key, value.parent === this ? value.toObject(false) : this._source[key]];
      return [key, deepClone(typeof value === "object" && value && "contents" in value ? this._source[key] : value)];
    });
    return expandObject(Object.fromEntries(entries) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
