import { type Carry, RANKS } from "../../core/actor-stats.ts";
import { choice, type Field, TEXT } from "../../core/fields.ts";
import { ORDER_FIELDS } from "../../core/orders.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { HELD, type ItemType } from "./draft.ts";
import { aliasesOf, Glossary, type Languages, namesOf } from "./spelling.ts";

interface Named {
  readonly id: string;
  /** A language key. */
  readonly label: string;
}

export interface ValueColumn extends Named {
  readonly field: Field;
  /** The prefix of its choices' language keys. */
  readonly words: string;
}

export interface GearColumn extends Named {
  readonly types: readonly ItemType[];
  readonly carry: Carry;
}

export type Column = ValueColumn | GearColumn;

export const NAME: ValueColumn = { id: "name", label: "roster.column.name", field: TEXT, words: "sheet" };
export const RANK: ValueColumn = { id: "rank", label: "roster.column.rank", field: choice(...RANKS), words: "sheet" };

export const ORDER_COLUMNS = Object.entries(ORDER_FIELDS).map(([id, field]): ValueColumn => ({
  id,
  label: `sheet.field.${id}`,
  field,
  words: "sheet",
}));

function gear(id: string, carry: Carry, ...types: readonly ItemType[]): GearColumn {
  return { id, label: `roster.column.${id}`, types, carry };
}

export const PROFICIENCIES = gear("proficiencies", "stowed", "proficiency");
export const SKILLS = gear("skills", "stowed", "skill");
/** Some rulebooks call a proficiency a skill, and so does a roster that has no other column for them. */
export const ALL_TRAINING = gear(SKILLS.id, "stowed", "proficiency", "skill");

/** Between them, these hold every item once. */
export const GEAR_COLUMNS = [
  gear("main", "main", "weapon"),
  gear("off", "off", ...HELD),
  gear("worn", "worn", "armor"),
  gear("carried", "stowed", ...HELD),
  PROFICIENCIES,
  gear("specials", "stowed", "special"),
  SKILLS,
];

/** People write these two, and exports have no need of them. Weapons fill the hands if no other column does. */
export const WEAPONS = gear("weapons", "stowed", ...HELD);
export const STYLES = gear("styles", "stowed", "proficiency");

export function statisticColumns({ id: words, fields }: Ruleset): ValueColumn[] {
  return Object.entries(fields.fencer).map(([id, field]) => ({ id, label: `${words}.field.${id}`, field, words }));
}

/** Where two columns answer to one header, a label beats an id, and the ruleset's own column beats ours. */
export function headerGlossary(statistics: readonly ValueColumn[], languages: Languages): Glossary<Column> {
  const columns = [NAME, RANK, ...statistics, ...GEAR_COLUMNS, ...ORDER_COLUMNS, WEAPONS, STYLES];
  const glossary = new Glossary<Column>();
  for (const column of columns) glossary.add(column, ...namesOf(languages, column.label));
  for (const column of columns) glossary.add(column, column.id);
  for (const column of columns) glossary.add(column, ...aliasesOf(languages, column.id));
  return glossary;
}

/** A, B, ... Z, AA. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}
