import { mergeLanguage } from "../../tools/build/language.ts";
import type { Draft, ItemCatalogue } from "../../src/features/roster/draft.ts";
import { readRoster } from "../../src/features/roster/read.ts";
import type { Languages, Translate } from "../../src/features/roster/spelling.ts";
import { explain, inEnglish, translate } from "../../tools/english.ts";
import { CATALOGUES } from "./catalogues.ts";

const inFrench = mergeLanguage("lang/fr").TEMPO;
const french: Translate = (key) => key.split(".").reduce((node: any, name) => node?.[name], inFrench);

export const ENGLISH: Languages = [translate, french];
export const FRENCH: Languages = [french, translate];
export const TEMPO = CATALOGUES.tempo!;

const said = ({ rows, column, text }) => `${rows.join("+")}${column ?? ""}: ${inEnglish(text)}`;

/** Notes come as "2+3C: words", for rows 2 and 3 of column C. */
export function read(text: string, catalogue: ItemCatalogue = TEMPO) {
  const { entries, errors, warnings } = readRoster(text, catalogue, ENGLISH);
  return {
    drafts: entries.map(({ draft }) => draft),
    rows: entries.map(({ row }) => row),
    errors: errors.map(said),
    warnings: warnings.map(said),
  };
}

export function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
  } catch (error) {
    return explain(error);
  }
  return undefined;
}

export const gearOf = ({ items }: Draft) => items.map(({ name, carry }) => `${name}:${carry}`);
