import { toIdentifier } from "../../../core/fields.ts";
import type { FightRecord } from "../../record/fight-record.ts";
import { situationsIn } from "./logged.ts";

/** From a fighter's id at the table to their id in the script. */
export type Ids = ReadonlyMap<string, string>;

/** For everyone who was ever in the fight, made from their names. */
export function idsFor(record: FightRecord): Ids {
  const { ending, entries } = record;
  const names = new Map<string, string | undefined>();
  for (const { before = {}, bout } of situationsIn(record)) {
    for (const id of [...(bout?.order ?? []), ...Object.keys(before)]) names.set(id, names.get(id) ?? before[id]?.name);
  }
  for (const id of ending.opening?.order ?? []) names.set(id, names.get(id));
  for (const { participants } of entries) {
    for (const [id, { name }] of Object.entries(participants)) names.set(id, names.get(id) ?? name);
  }
  for (const { id, name } of ending.fighters) names.set(id, name);
  const taken = new Set<string>(["constructor", "prototype"]);
  return new Map(
    [...names].map(([id, name = ""]) => {
      const stem = toIdentifier(name) || "fighter";
      let unused = stem;
      for (let copy = 2; taken.has(unused); copy++) unused = `${stem}-${copy}`;
      taken.add(unused);
      return [id, unused];
    }),
  );
}

/** Plain data with the script's id for each fighter whom it names, as a value or as a key. */
export function renamed<T>(data: T, ids: Ids): T {
  if (typeof data === "string") return (ids.get(data) ?? data) as T;
  if (Array.isArray(data)) return data.map((one: unknown) => renamed(one, ids)) as T;
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [ids.get(key) ?? key, renamed(value, ids)]),
  ) as T;
}
