import { readFileSync } from "node:fs";
import type { Catalogue } from "./catalogue.ts";

/** The build leaves the catalogue beside the bundled commands, which saves them from opening LevelDB. */
export const CATALOGUE_FILE = "catalogue.json";

export function shippedCatalogue(): Catalogue {
  return JSON.parse(readFileSync(new URL(CATALOGUE_FILE, import.meta.url), "utf8")) as Catalogue;
}
