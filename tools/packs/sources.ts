import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { GEAR_TYPES, RANKS } from "../../src/core/actor-stats.ts";
import { readValues } from "../../src/core/fields.ts";
import type { Ruleset } from "../../src/core/ruleset.ts";
import { SKILL_FIELDS } from "../../src/core/skill.ts";
import { ITEM_FIELDS, readItems } from "../../src/features/script/items.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { at } from "../errors.ts";
import type { Catalogue, PackedFencer, PackedItem, PackedSkill, Shelf } from "./catalogue.ts";

const words = v.pipe(v.string(), v.nonEmpty());
const data = v.optional(v.record(v.string(), v.unknown()), {});
const entry = {
  identifier: v.pipe(words, v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/)),
  name: words,
  icon: words,
  description: words,
  data,
};
const ItemSource = v.strictObject(entry);
const amount = v.exactOptional(v.pipe(v.number(), v.minValue(0)));
const GearSource = v.strictObject({ ...entry, price: amount, cost: amount });
const FencerSource = v.strictObject({
  ...entry,
  rank: v.picklist(RANKS),
  ...ITEM_FIELDS,
  skills: v.optional(v.array(words), []),
});

function readList<T extends { identifier: string }>(file: string, read: (source: unknown) => T): T[] {
  if (!existsSync(file)) return [];
  const seen = new Set<string>();
  const sources = at(file, () => v.parse(v.array(v.unknown()), parse(readFileSync(file, "utf8"))));
  return sources.map((source, index) =>
    at(`${file}, entry ${index + 1}`, () => {
      const found = read(source);
      if (seen.has(found.identifier)) throw new Error(`"${found.identifier}" is there twice.`);
      seen.add(found.identifier);
      return found;
    }),
  );
}

/** Skills serve every ruleset. */
export function readSkills(packs = "packs"): PackedSkill[] {
  return readList(join(packs, "house", "skill.yaml"), (source) => {
    const { data: values, ...skill } = v.parse(ItemSource, source);
    return { ...skill, values: readValues(SKILL_FIELDS, values) };
  });
}

function readFencer(
  source: unknown,
  ruleset: Ruleset,
  items: readonly PackedItem[],
  allSkills: readonly PackedSkill[],
): PackedFencer {
  const { main, off, worn, carries, knows, skills, data: values, ...fencer } = v.parse(FencerSource, source);
  const carried = readItems(ruleset, items, { main, off, worn, carries, knows });
  const unknown = carried.find(({ icon }) => !icon);
  if (unknown) throw new Error(`No ${unknown.type} is called "${unknown.identifier}".`);
  const trained = skills.map((wanted) => {
    const skill = allSkills.find(({ identifier }) => identifier === wanted);
    if (!skill) throw new Error(`No skill is called "${wanted}".`);
    return skill;
  });
  return {
    ...fencer,
    trained,
    values: readValues(ruleset.fields.fencer, values),
    items: carried as PackedFencer["items"],
  };
}

export function readShelf(ruleset: Ruleset, packs = "packs"): Shelf {
  const items = GEAR_TYPES.flatMap((type) =>
    readList(join(packs, ruleset.id, `${type}.yaml`), (source): PackedItem => {
      const { data: values, ...item } = v.parse(GearSource, source);
      return { ...item, type, values: readValues(ruleset.fields[type], values) };
    }),
  );
  const skills = readSkills(packs);
  const fencers = readList(join(packs, ruleset.id, "fencer.yaml"), (source) =>
    readFencer(source, ruleset, items, skills),
  );
  return { items, fencers };
}

/** Reads and checks the YAML sources of the compendia. */
export function readCatalogue(packs = "packs"): Catalogue {
  return Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, readShelf(ruleset, packs)]));
}
