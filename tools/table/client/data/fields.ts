import { type Data, deepClone, isPlain } from "../../shared/objects.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: unknown) => unknown;
  label?: string;
  hint?: string;
  choices?: unknown;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
}

/** A field first cleans a value (casts, clamps, fills in) and then validates what is left. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  label = "";
  hint = "";
  /** Its key in the schema that holds it. */
  name = "";
  parent: DataField | undefined;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    this.options = { required: false, nullable: false, ...defaults, ...options };
    const { validate: _validate, ...shown } = this.options;
    Object.assign(this, shown);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(root: Data = {}): unknown {
    const { initial } = this.options;
    if (initial === undefined) return !this.required ? undefined : this.nullable ? null : this._empty();
    return typeof initial === "function" ? (initial as (root: Data) => unknown)(root) : deepClone(initial);
  }

  clean(given: unknown, root: Data = {}): unknown {
    const missing = given === undefined || (given === null && !this.nullable);
    const value = missing ? this.getInitialValue(root) : given;
    return value === undefined || value === null ? value : this._cast(value, root);
  }

  /** One line for each fault. */
  faults(value: unknown, path: string, root: Data): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const fault = this._fault(value) ?? (this.options.validate?.(value) === false ? "is not a valid value" : undefined);
    return fault ? [`${path}: ${fault}`] : this._innerFaults(value, path, root);
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  protected _empty(): unknown {
    return undefined;
  }

  protected _cast(value: unknown, _root: Data): unknown {
    return value;
  }

  protected _fault(value: unknown): string | undefined {
    const { choices: given } = this.options;
    if (!given) return undefined;
    const choices = (typeof given === "function" ? (given as () => unknown)() : given) as object;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
    return valid ? undefined : `${String(value)} is not a valid choice`;
  }

  protected _innerFaults(_value: unknown, _path: string, _root: Data): string[] {
    return [];
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }
  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { nullable: !options.choices });
  }
  protected override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const { integer, min = -Infinity, max = Infinity } = this.options;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }
  protected override _fault(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive && Number(value) <= 0 ? "must be a positive number" : super._fault(value);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { blank: !options.choices, trim: true });
  }
  protected override _empty(): string | undefined {
    return this.options.blank ? "" : undefined;
  }
  protected override _cast(value: unknown, root: Data): unknown {
    const text = this.options.trim ? String(value).trim() : String(value);
    return text === "" && !this.options.blank ? (this.nullable ? null : (this.getInitialValue(root) ?? "")) : text;
  }
  protected override _fault(value: unknown): string | undefined {
    if (value === "") return this.options.blank ? undefined : "may not be a blank string";
    return super._fault(value);
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super({ required: true, blank: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }
  protected override _empty(): Data {
    return {};
  }
  protected override _cast(value: unknown, _root: Data): unknown {
    return isPlain(value) ? value : {};
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: FieldOptions,
  ) {
    super(options);
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }
  getField(path: string): DataField | undefined {
    const step = (field: DataField | undefined, key: string): DataField | undefined =>
      field instanceof SchemaField ? field.fields[key] : undefined;
    return path.split(".").reduce(step, this);
  }
  /** Cleans in place, and drops what the schema does not name. */
  protected override _cast(value: unknown, root: Data): Data {
    const data = isPlain(value) ? value : {};
    for (const key of Object.keys(data)) if (!Object.hasOwn(this.fields, key)) delete data[key];
    for (const [key, field] of Object.entries(this.fields)) data[key] = field.clean(data[key], root);
    return data;
  }
  protected override _innerFaults(value: unknown, path: string, root: Data): string[] {
    return Object.entries(this.fields).flatMap(([key, field]) =>
      field.faults((value as Data)[key], path ? `${path}.${key}` : key, root),
    );
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options, { required: true });
  }
  protected override _empty(): unknown[] {
    return [];
  }
  /** A form submits a list as an object with numbers for keys. What it leaves out starts afresh. */
  protected override _cast(value: unknown, root: Data): unknown[] {
    const list: unknown[] = isPlain(value) ? [...Object.assign([], value)] : Array.isArray(value) ? value : [value];
    return list.map((item) => this.element.clean(item, root));
  }
  protected override _innerFaults(value: unknown, path: string, root: Data): string[] {
    return (value as unknown[]).flatMap((item, i) => this.element.faults(item, `${path}.${i}`, root));
  }
}
