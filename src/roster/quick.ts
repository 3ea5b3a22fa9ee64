import { type Skill, SKILLS, type StyleName } from "../core/drill.ts";
import type { Carry, GearType, Rank } from "../core/fencer.ts";
import { readValues } from "../core/fields.ts";
import { Refusal, say } from "../core/text.ts";
import { type Draft, HELD, KNOWN, missingTraining, type Piece, type Salle } from "./draft.ts";

export interface Order {
  readonly name: string;
  readonly rank: Rank;
  readonly style: StyleName;
  readonly skill: Skill;
}

export function stylesIn({ drill }: Salle): StyleName[] {
  return Object.keys(drill.styles) as StyleName[];
}

export function quickFencer(salle: Salle, { name, rank, style, skill }: Order): Draft {
  const { ruleset, drill, stock } = salle;
  const standing = { rank, skill: SKILLS.indexOf(skill) };
  const { main, off, worn, lessons = [] } = drill.styles[style]!;
  const take = (identifier: string | undefined, carry: Carry, types: readonly GearType[]): Piece[] => {
    if (identifier === undefined) return [];
    const found = stock.find((item) => item.identifier === identifier && types.includes(item.type));
    if (!found) throw new Refusal(say("quick.notInArmoury", { identifier }));
    return [{ ...found, carry }];
  };
  const gear = [...take(main, "main", HELD), ...take(off, "off", HELD), ...take(worn, "worn", HELD)];
  const learned = drill.untaught?.includes(rank) ? [] : lessons.slice(0, standing.skill + 1).flat();
  const items = [...gear, ...missingTraining(salle, gear), ...learned.flatMap((one) => take(one, "stowed", KNOWN))];
  return {
    name,
    rank,
    values: readValues(ruleset.fields.fencer, drill.statistics(standing)),
    items: items.map((item) => ({ ...item, values: { ...item.values, ...drill.tune?.(item.type, standing) } })),
  };
}
