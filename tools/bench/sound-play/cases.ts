import { type Fighter, FOES, PLAYERS } from "../../../src/core/bout.ts";
import { createFighter, type LoadedRuleset, loadRuleset, type Ruleset } from "../../../src/core/ruleset.ts";
import type { Terms } from "../../../src/features/duel/terms.ts";
import { underTerms } from "../../../src/features/duel/under-terms.ts";
import { type PackedFencer, type PackedItem, toStats } from "../../packs/catalogue.ts";
import { readShelf } from "../../packs/sources.ts";

/** One duel to be fought many times. */
export interface Case {
  readonly title: string;
  /** A mirror is also tried for tricks. In `rank` the first is a boss, and the second a henchman. */
  readonly kind: "pair" | "mirror" | "rank";
  readonly loadedRuleset: LoadedRuleset;
  /** Made once, so that what a master works out about them is kept. */
  readonly fighters: Fighter[];
}

/** Mercy is left out: nobody in a simulation asks for it, so it is a duel to the death. */
const TERMS: Readonly<Record<string, Terms>> = {
  "to first blood": { terms: "first-blood", touches: 0 },
  "to the death": { terms: "death", touches: 0 },
  "to a blunted fatal blow": { terms: "competition", touches: 0 },
  "to one touch": { terms: "competition", touches: 1 },
  "to three touches": { terms: "competition", touches: 3 },
  "to five touches": { terms: "competition", touches: 5 },
};

/** The rulesets tell a shield from a suit by its own fields, so either can be marked as worn. */
function wearing(fencer: PackedFencer, armor: PackedItem): PackedFencer {
  const items = fencer.items.filter(({ type }) => type !== "armor");
  return { ...fencer, items: [...items, { ...armor, carry: "worn" }] };
}

/** Every duel that the tests of sound play cover. They come from the packs, so a new fencer or armour is in at once. */
export async function casesOf(ruleset: Ruleset): Promise<Case[]> {
  const loadedRuleset = await loadRuleset(ruleset);
  const { fencers, items } = readShelf(ruleset);
  const sample = fencers.find(({ identifier }) => identifier === ruleset.samples[0])!;
  const meeting = (kind: Case["kind"], first: PackedFencer, second: PackedFencer): Case => ({
    title: `${first.identifier} ${kind === "mirror" ? kind : `against ${second.identifier}`}`,
    kind,
    loadedRuleset,
    fighters: [
      createFighter(loadedRuleset, PLAYERS, PLAYERS, toStats(first)),
      createFighter(loadedRuleset, FOES, FOES, toStats(second)),
    ],
  });
  const mirror = (fencer: PackedFencer, how: string, loaded = loadedRuleset): Case => {
    const duel = meeting("mirror", fencer, fencer);
    return { ...duel, title: `${duel.title} ${how}`, loadedRuleset: loaded };
  };
  const ofRank = (wanted: string, among = fencers): PackedFencer[] => among.filter(({ rank }) => rank === wanted);
  return [
    ...fencers.map((fencer) => meeting("mirror", fencer, fencer)),
    ...fencers.flatMap((first, index) =>
      ofRank(first.rank, fencers.slice(index + 1)).map((second) => meeting("pair", first, second)),
    ),
    ...items
      .filter(({ type }) => type === "armor")
      .map((armor) => mirror(wearing(sample, armor), `in ${armor.identifier}`)),
    ...Object.entries(TERMS).map(([how, terms]) => mirror(sample, how, underTerms(loadedRuleset, terms))),
    ...ofRank("boss").flatMap((boss) => ofRank("henchman").map((henchman) => meeting("rank", boss, henchman))),
  ];
}
