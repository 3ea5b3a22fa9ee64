import type { ActorStats, Gear, GearType } from "../../../core/actor-stats.ts";
import { displacedBy } from "../../../core/carry.ts";
import { readValues } from "../../../core/fields.ts";
import { createBout, createFighter, type LoadedRuleset, type SheetView } from "../../../core/ruleset.ts";
import { placesFor, type SheetRules, type Stock } from "../../../core/sheet-rules.ts";
import type { Option } from "../../../core/table.ts";
import { npcGeneratorOf } from "../../../features/roster/draft.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { gearOf } from "../../data/gear-model.ts";
import { optionView } from "../../prompt/button-view.ts";
import { t, unseen, words } from "../../words.ts";
import { figureViews, glyphOf } from "../figures.ts";

function sheetFor(loaded: LoadedRuleset, stats: ActorStats): SheetView {
  const fighter = createFighter(loaded, "preview", "preview", stats);
  return loaded.rules.sheet(createBout(loaded, [fighter]), fighter);
}

async function newFencer({ ruleset }: LoadedRuleset, item: Item, stock: Stock): Promise<ActorStats> {
  const needed =
    item.type === "weapon" ? (await npcGeneratorOf(ruleset)).trainingFor(gearOf(item).toGear().values) : [];
  const proficiency = needed.flatMap((id) => stock.proficiency.find(({ identifier }) => identifier === id) ?? []);
  return { rank: "star", values: readValues(ruleset.fields.fencer), weapon: [], armor: [], special: [], proficiency };
}

/** The same fencer with the item in use. */
function using(rules: SheetRules, stats: ActorStats, type: GearType, gear: Gear): ActorStats {
  const places = placesFor(rules, type, gear.values);
  const usual = places.includes("main") && stats.weapon.length === 0 ? "main" : (places[0] ?? "stowed");
  const carry = gear.carry === "stowed" ? usual : gear.carry;
  const owned = (["weapon", "armor"] as const).flatMap((kind) =>
    stats[kind].map((one) => ({ ...one, type: kind as string })),
  );
  const displaced = new Set(displacedBy(rules, owned, { ...gear, type }, carry).map(({ id }) => id));
  const kept = (list: readonly Gear[]): Gear[] => list.filter(({ id }) => !displaced.has(id));
  const cleared = { ...stats, weapon: kept(stats.weapon), armor: kept(stats.armor) };
  return { ...cleared, [type]: [...cleared[type], { ...gear, carry }] };
}

/** The moves and figures that the item adds or changes, for its owner or else for a new fencer. */
export async function previewOf(item: Item, loaded: LoadedRuleset, rules: SheetRules, stock: Stock): Promise<object> {
  const [type, gear, owner] = [item.type as GearType, gearOf(item).toGear(), item.actor];
  const stats = owner ? fencerOf(owner).toStats(loaded.ruleset) : await newFencer(loaded, item, stock);
  const without = { ...stats, [type]: stats[type].filter(({ id }) => id !== gear.id) };
  const [before, after] = [sheetFor(loaded, without), sheetFor(loaded, using(rules, without, type, gear))];
  const changed = <T extends { label: unknown; rating?: unknown; hint?: unknown; refusal?: unknown }>(
    of: (sheet: SheetView) => readonly T[],
  ): T[] => {
    const keyOf = ({ label, rating, hint, refusal }: T): string => JSON.stringify([label, rating, hint, !refusal]);
    const known = new Set(of(before).map(keyOf));
    return of(after).filter((one) => !known.has(keyOf(one)));
  };
  const optionsOf = ({ groups }: SheetView): Option[] => groups.flatMap(({ options }) => options);
  const altered = new Set(changed(optionsOf));
  const moves = optionsOf(after).filter((option) => {
    // A weapon's parry is shown even where a bare hand's has the same rating.
    const matters = altered.has(option) || (type === "weapon" && rules.kindOf(option) === "parry");
    return option.item === gear.id || (matters && option.rating && !option.refusal);
  });
  return {
    caption: owner ? t("sheet.previewOwner", { name: owner.name }) : t("sheet.previewAnyone"),
    figures: figureViews(changed(({ figures }) => figures)),
    moves: moves.map((option) => ({
      ...optionView(option, unseen),
      glyph: glyphOf(rules, option),
      refusal: option.refusal && words(option.refusal),
    })),
  };
}
