import { expect, test } from "vitest";
import { readRoster } from "../../src/features/roster/read.ts";
import { translate } from "../../tools/english.ts";
import { CATALOGUES } from "./catalogues.ts";

test("a roster may call an item by a name that it once shipped under", () => {
  const court = CATALOGUES.court!;
  const available = court.available.map((item) => ({ ...item, key: `item.court.${item.type}.${item.identifier}` }));
  const built = { "itemNames.court.proficiency.axe": "Weapon skill: Axe|WP: Axe" };
  const { entries, errors } = readRoster("Name,Proficiencies\nOgre,WP: Axe\n", { ...court, available }, [
    (key) => built[key] ?? translate(key),
  ]);
  expect([errors, entries[0]?.draft.items.map(({ name }) => name)]).toEqual([[], ["Weapon skill: Axe"]]);
});
