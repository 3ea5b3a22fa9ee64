import { type Data, getProperty } from "../../shared/objects.ts";
import { isV14, onlyOn } from "../core/strict.ts";
import { baseFields, field } from "../data/document-fields.ts";
import { ArrayField, type DataField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";

/** V14's names, in the order of V13's numbers. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const APPLY: Record<string, (now: number, value: number) => number> = {
  multiply: (now, value) => now * value,
  add: (now, value) => now + value,
  subtract: (now, value) => now - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_now, value) => value,
};

export interface Change {
  readonly key: string;
  readonly type: string;
  readonly value: unknown;
}

function versionedFields(): Record<string, DataField> {
  if (isV14()) {
    const duration = new SchemaField({ value: field.number(null), units: field.text("seconds") });
    return {
      system: new SchemaField({ changes: new ArrayField(new ObjectField()) }),
      duration,
      showIcon: field.number(1),
    };
  }
  const change = new SchemaField({ key: field.text(), mode: field.number(2), value: field.text() });
  return { changes: new ArrayField(change), duration: new SchemaField({ rounds: field.number(null) }) };
}

/** It changes numbers only, and never expires by itself. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;

  static override defineSchema(): Record<string, DataField> {
    const appearance = { name: field.name(), img: field.path(), description: field.text() };
    const switches = { disabled: field.flag(), transfer: field.flag(true) };
    return {
      ...baseFields(),
      ...appearance,
      ...switches,
      ...versionedFields(),
      statuses: new ArrayField(new StringField()),
    };
  }

  /** V14 takes an effect in V13's shape. */
  static override migrateData(source: Data): Data {
    if (!isV14()) return source;
    const rounds = getProperty(source, "duration.rounds");
    if (rounds) source.duration = { value: rounds, units: "rounds" };
    if (!Array.isArray(source.changes)) return source;
    const changes = (source.changes as Data[]).map(({ key, mode = 2, value }) => ({
      key,
      type: CHANGE_TYPES[mode as number],
      value: /^-?\d+$/.test(String(value)) ? Number(value) : value,
    }));
    delete source.changes;
    return Object.assign(source, { system: { changes } });
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this._source.statuses as string[]);
  }
  get isSuppressed(): boolean {
    return false;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    return this.statuses.size > 0 || this._rounds !== null;
  }
  get isExpiryTrackable(): boolean {
    onlyOn(14, "ActiveEffect#isExpiryTrackable");
    return this.active && this.isTemporary;
  }
  get _rounds(): number | null {
    return getProperty(this._source, isV14() ? "duration.value" : "duration.rounds") as number | null;
  }
  get _changes(): Change[] {
    if (isV14()) return getProperty(this._source, "system.changes") as Change[];
    return (this._source.changes as Data[]).map(
      ({ mode, ...rest }) => ({ ...rest, type: CHANGE_TYPES[mode as number] }) as Change,
    );
  }

  _applyTo(actor: Actor): void {
    for (const { key, type, value } of this._changes) {
      const path = String(key).split(".");
      const [name, owner] = [path.pop()!, getProperty(actor, path.join(".")) as Data | undefined];
      if (typeof owner?.[name] === "number" && APPLY[type] && Number.isFinite(Number(value)))
        owner[name] = APPLY[type](owner[name], Number(value));
    }
  }
}
