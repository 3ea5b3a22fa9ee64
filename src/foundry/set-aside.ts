import { say, type Text } from "../core/text.ts";
import { type Reading, readData, type Schema, tryReading } from "../stored/read.ts";
import { SYSTEM } from "./system.ts";

/** A place where the system stores something. */
export interface Storage {
  /** Unique in the world. */
  readonly id: string;
  /** What it is to a GM. A function is called only once the game is ready. */
  readonly name: Text | (() => Text);
  /** What is there now. It may throw. */
  read(): unknown;
  /** Whether the document that held it has been deleted. */
  isGone?(): boolean;
  remove(): Promise<unknown>;
}

export interface Damaged extends Storage {
  readonly reason: Text;
  /** What was there when it could not be used. */
  readonly found: string;
}

const damaged = new Map<string, Damaged>();
const listeners: (() => void)[] = [];

function contentsOf(storage: Storage): string {
  return JSON.stringify(tryReading(() => storage.read()));
}

/** Notes that something stored cannot be used. It stays as it is until the GM deletes it. */
export function setAside(storage: Storage, reason: Text): void {
  const found = contentsOf(storage);
  if (damaged.get(storage.id)?.found === found) return;
  damaged.set(storage.id, { ...storage, reason, found });
  for (const listener of listeners) listener();
}

/** For what failed through no fault of its own, and works again. */
export function reinstate(id: string): void {
  damaged.delete(id);
}

/** Less whatever has been changed or deleted since. */
export function damagedData(): Damaged[] {
  for (const one of damaged.values()) if (one.isGone?.() || contentsOf(one) !== one.found) damaged.delete(one.id);
  return [...damaged.values()];
}

export function onSetAside(listener: () => void): void {
  listeners.push(listener);
}

/** Reads what is stored, and sets it aside if it is damaged. An empty place has no value and no damage. */
export function readStored<T>(storage: Storage, reader: (stored: unknown) => Reading<T>): Reading<T> {
  const stored = tryReading(() => storage.read());
  const reading = stored.value === undefined ? { damage: stored.damage } : reader(stored.value);
  if (reading.damage) setAside(storage, reading.damage);
  return reading;
}

export function readChecked<T>(storage: Storage, schema: Schema<T>): T | undefined {
  return readStored(storage, (stored) => readData(schema, stored)).value;
}

type Flagged = Combat | Combatant | ChatMessage;

/** Reads the source, because core prepares a new combat's combatants before it has set the combat's own fields. */
export function storedFlag({ _source }: Flagged | Actor, key: string): unknown {
  return (_source.flags as Record<string, Record<string, unknown> | undefined>)[SYSTEM]?.[key];
}

/** A flag without which its document means nothing, so that deleting it deletes the document. */
export function flagStorage(document: Flagged, key: string, name: Storage["name"]): Storage {
  return {
    id: `${document._source._id} ${key}`,
    name,
    read: () => storedFlag(document, key),
    isGone: () => !foundry.utils.fromUuidSync(document.uuid ?? ""),
    remove: () => document.delete(),
  };
}

/** Deleting a world setting gives it its default again. */
export function settingStorage(key: string, initial: unknown): Storage {
  return {
    id: key,
    name: say(`damage.setting.${key}`),
    read: () => game.settings.get(SYSTEM, key as "ruleset"),
    remove: () => game.settings.set(SYSTEM, key as "ruleset", initial as string),
  };
}
