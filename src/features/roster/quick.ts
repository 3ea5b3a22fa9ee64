import { type SkillLevel, SKILL_LEVELS, type StyleName } from "../../core/npc-generator.ts";
import type { Carry, GearType, Rank } from "../../core/actor-stats.ts";
import { readValues } from "../../core/fields.ts";
import { Refusal, say } from "../../core/text.ts";
import { type Draft, HELD, KNOWN, missingTraining, type CarriedItem, type ItemCatalogue } from "./draft.ts";

export interface NpcChoices {
  readonly name: string;
  readonly rank: Rank;
  readonly style: StyleName;
  readonly skill: SkillLevel;
}

export function stylesIn({ npcGenerator }: ItemCatalogue): StyleName[] {
  return Object.keys(npcGenerator.styles) as StyleName[];
}

export function quickFencer(catalogue: ItemCatalogue, { name, rank, style, skill }: NpcChoices): Draft {
  const { ruleset, npcGenerator, available } = catalogue;
  const standing = { rank, skill: SKILL_LEVELS.indexOf(skill) };
  const { main, off, worn, lessons = [] } = npcGenerator.styles[style]!;
  const take = (identifier: string | undefined, carry: Carry, types: readonly GearType[]): CarriedItem[] => {
    if (identifier === undefined) return [];
    const found = available.find((item) => item.identifier === identifier && types.includes(item.type));
    if (!found) throw new Refusal(say("quick.notInArmoury", { identifier }));
    return [{ ...found, carry }];
  };
  const gear = [...take(main, "main", HELD), ...take(off, "off", HELD), ...take(worn, "worn", HELD)];
  const learned = npcGenerator.untaught?.includes(rank) ? [] : lessons.slice(0, standing.skill + 1).flat();
  const items = [...gear, ...missingTraining(catalogue, gear), ...learned.flatMap((one) => take(one, "stowed", KNOWN))];
  return {
    name,
    rank,
    values: readValues(ruleset.fields.fencer, npcGenerator.statistics(standing)),
    items: items.map((item) => ({ ...item, values: { ...item.values, ...npcGenerator.tune?.(item.type, standing) } })),
  };
}
