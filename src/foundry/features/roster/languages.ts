import { languages } from "../../../../system.json";
import type { Languages, Translate } from "../../../features/roster/spelling.ts";
import { SYSTEM } from "../../system.ts";
import { translate } from "../../words.ts";

async function fetchLanguage(path: string): Promise<Translate> {
  const strings = (await (await fetch(`systems/${SYSTEM}/${path}`)).json()) as object;
  return (key) => foundry.utils.getProperty(strings, `TEMPO.${key}`) as string | undefined;
}

/** Foundry loads only the user's own language, and a roster may come from someone who uses another. */
export async function allLanguages(): Promise<Languages> {
  return [translate, ...(await Promise.all(languages.map(({ path }) => fetchLanguage(path))))];
}
