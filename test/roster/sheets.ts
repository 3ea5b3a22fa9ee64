import { mergeLanguage } from "../../tools/build/language.ts";
import type { Draft, Salle } from "../../src/roster/draft.ts";
import { readRoster } from "../../src/roster/read.ts";
import type { Languages, Translate } from "../../src/roster/spelling.ts";
import { explain, inEnglish, translate } from "../../tools/english.ts";
import { SALLES } from "./salles.ts";

const inFrench = mergeLanguage("lang/fr").TEMPO;
const french: Translate = (key) => key.split(".").reduce((node: any, name) => node?.[name], inFrench);

export const ENGLISH: Languages = [translate, french];
export const FRENCH: Languages = [french, translate];
export const TEMPO = SALLES.tempo!;

const said = ({ rows, column, text }) => `${rows.join("+")}${column ?? ""}: ${inEnglish(text)}`;

/** Notes come as "2+3C: words", for rows 2 and 3 of column C. */
export function read(text: string, salle: Salle = TEMPO) {
  const { entries, errors, warnings } = readRoster(text, salle, ENGLISH);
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
