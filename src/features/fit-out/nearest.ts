import { type ActorStats, GEAR_TYPES, type GearType, type Rank } from "../../core/actor-stats.ts";
import { bestBy } from "../../core/best.ts";
import { readValues } from "../../core/fields.ts";
import {
  type NpcGenerator,
  SKILL_LEVELS,
  type SkillLevel,
  type Style,
  type StyleName,
} from "../../core/npc-generator.ts";
import { createBout, createFighter, type LoadedRuleset } from "../../core/ruleset.ts";
import type { CarriedItem, Draft, ItemCatalogue } from "../roster/draft.ts";
import { quickFencer, stylesIn } from "../roster/quick.ts";

/** A fencer under the ruleset that they were made for. */
export interface Original {
  readonly loadedRuleset: LoadedRuleset;
  readonly npcGenerator: NpcGenerator;
  readonly stats: ActorStats;
}

/** Every rating on the sheet. They follow from the statistics, in whichever way those were given. */
function ratingsOf(loadedRuleset: LoadedRuleset, stats: ActorStats): Map<string, number> {
  const fighter = createFighter(loadedRuleset, "", "", stats);
  const { figures, groups } = loadedRuleset.rules.sheet(createBout(loadedRuleset, [fighter]), fighter);
  const rated = [...figures, ...groups.flatMap(({ options }) => options)];
  const ratings = rated.flatMap(({ label, rating }) =>
    rating ? [[JSON.stringify(label), rating.total] as const] : [],
  );
  return new Map([...ratings, ...Object.entries(fighter.limits)]);
}

/** The same fencer with the same items, at a skill level of the quick fencers. */
function atSkill({ loadedRuleset, npcGenerator, stats }: Original, skill: number): ActorStats {
  const level = { rank: stats.rank, skill };
  const tuned = (type: GearType): object[] =>
    stats[type].map((gear) => ({ ...gear, values: { ...gear.values, ...npcGenerator.tune?.(type, level) } }));
  const values = readValues(loadedRuleset.ruleset.fields.fencer, npcGenerator.statistics(level));
  return { ...stats, values, ...Object.fromEntries(GEAR_TYPES.map((type) => [type, tuned(type)])) };
}

/** Each rating counts for as much as it differs between the levels. */
export function nearestSkill(original: Original): SkillLevel {
  const own = ratingsOf(original.loadedRuleset, original.stats);
  const levels = SKILL_LEVELS.map((_, skill) => ratingsOf(original.loadedRuleset, atSkill(original, skill)));
  const distance = (level: Map<string, number>): number =>
    [...own].reduce((sum, [key, rating]) => {
      const all = levels.map((one) => one.get(key) ?? rating);
      const range = Math.max(...all) - Math.min(...all);
      return range > 0 ? sum + (((level.get(key) ?? rating) - rating) / range) ** 2 : sum;
    }, 0);
  return SKILL_LEVELS[levels.indexOf(bestBy(levels, (level) => -distance(level))!)]!;
}

function handsOf({ weapon, armor }: ActorStats): Style {
  const held = (carry: string): string | undefined =>
    [...weapon, ...armor].find((one) => one.carry === carry)?.identifier;
  const main = held("main") ?? weapon[0]?.identifier;
  return { main, off: held("off"), worn: held("worn") };
}

function likeness(a: Style, b: Style): number {
  return 3 * Number(a.main === b.main) + 2 * Number(a.off === b.off) + Number(!a.off === !b.off);
}

/** Armouries spell the same blade differently, so the name of the original's nearest style counts too. */
function nearestStyle(catalogue: ItemCatalogue, { npcGenerator, stats }: Original): StyleName {
  const hands = handsOf(stats);
  const [name] = bestBy(Object.entries(npcGenerator.styles), ([, style]) => likeness(hands, style))!;
  const words = name.split("-").filter((word) => word !== "and");
  const shared = (other: string): number => other.split("-").filter((word) => words.includes(word)).length;
  return bestBy(
    stylesIn(catalogue),
    (other) => likeness(hands, catalogue.npcGenerator.styles[other]!) + 2 * shared(other),
  )!;
}

/** The nearest equal of a fencer in another ruleset. One who was made for none is trained in its first style. */
export function nearestEqual(catalogue: ItemCatalogue, rank: Rank, original?: Original): Draft {
  if (!original) return quickFencer(catalogue, { name: "", rank, style: stylesIn(catalogue)[0]!, skill: "trained" });
  const [style, hands] = [nearestStyle(catalogue, original), handsOf(original.stats)];
  const usual = catalogue.npcGenerator.styles[style]!;
  const hasBlade = catalogue.available.some(({ type, identifier }) => type === "weapon" && identifier === hands.main);
  // Their own blade where the armoury has it, and nothing in a hand, or on a back, that had nothing.
  const own = {
    ...usual,
    main: hasBlade ? hands.main : usual.main,
    off: hands.off && usual.off,
    worn: hands.worn && usual.worn,
  };
  const npcGenerator = { ...catalogue.npcGenerator, styles: { [style]: own } };
  return quickFencer({ ...catalogue, npcGenerator }, { name: "", rank, style, skill: nearestSkill(original) });
}

/** What a fencer who has some of it already still needs of a draft's items. */
export function itemsToAdd({ items }: Draft, has: ActorStats, needsArms: boolean): CarriedItem[] {
  const isTaken = ({ carry }: CarriedItem): boolean =>
    carry !== "stowed" && (!needsArms || has.armor.some((one) => one.carry === carry));
  return items.filter((item) => !isTaken(item) && !has[item.type].some((one) => one.identifier === item.identifier));
}
