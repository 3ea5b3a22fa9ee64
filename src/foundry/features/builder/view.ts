import { STYLE_ICONS } from "../../../core/npc-generator.ts";
import { createBout, createFighter, type LoadedRuleset } from "../../../core/ruleset.ts";
import { isLegal } from "../../../core/table.ts";
import {
  armedStyles,
  bladesFor,
  type Build,
  type BuildContext,
  faultsOf,
  mostPurchases,
  pointsLeft,
  specialsFor,
  valueOf,
} from "../../../features/builder/build.ts";
import { KINDS } from "../../../features/builder/kinds.ts";
import { type CatalogueItem, type Draft, toStats } from "../../../features/roster/draft.ts";
import { portrait } from "../../documents/defaults.ts";
import { numeral, t, translate, words } from "../../words.ts";

const MOST_MOVES = 4;

export interface BuilderContext extends BuildContext {
  gistOf(item: CatalogueItem): string;
}

function traitViews(context: BuilderContext, build: Build, left: number): object[] {
  const { id } = context.ruleset;
  return Object.entries(context.campaign.traits).map(([name, trait]) => {
    const bought = build.bought[name] ?? 0;
    const label = translate(`${id}.trait.${name}`) ?? t(`${id}.field.${name}`);
    const args = { label, cost: trait.cost };
    return {
      name,
      label,
      bought,
      value: valueOf(trait, bought),
      hint: t("builder.traitHint", { step: trait.step ?? 1, cost: trait.cost, min: trait.min, max: trait.max }),
      lower: { label: t("builder.lower", args), barred: bought === 0 },
      raise: { label: t("builder.raise", args), barred: bought === mostPurchases(trait) || trait.cost > left },
    };
  });
}

/** The choices, as they stand. */
export function choicesView(context: BuilderContext, build: Build): object {
  const left = pointsLeft(context, build);
  const hands = (["main", "off"] as const).map((hand) => ({
    hand,
    label: t(`sheet.carry.${hand}`),
    blades: bladesFor(context, build.style, hand).map(({ identifier, name }) => ({
      identifier,
      name,
      selected: identifier === build.blades[hand],
    })),
  }));
  return {
    kinds: Object.entries(KINDS).map(([id, { icon }]) => ({
      id,
      icon,
      label: t(`builder.kind.${id}.name`),
      chosen: id === build.kind,
    })),
    kindHint: t(`builder.kind.${build.kind}.hint`),
    styles: armedStyles(context).map((id) => ({
      id,
      img: portrait(context, STYLE_ICONS[id]),
      label: t(`quick.style.${id}.name`),
      chosen: id === build.style,
    })),
    hands: hands.filter(({ blades }) => blades.length > 0),
    traits: traitViews(context, build, left),
    specials: specialsFor(context, build.style)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((special) => ({
        identifier: special.identifier,
        name: special.name,
        gist: context.gistOf(special),
        cost: context.costOf(special),
        chosen: build.specials.includes(special.identifier),
      })),
    budget: context.budget,
    points: t("builder.left", { left: numeral(left) }),
    faults: faultsOf(context, build).map((fault) => words(fault)),
  };
}

/** The first few rated moves of each group, as the sheet will list them. */
export function movesView(loaded: LoadedRuleset, draft: Draft): object[] {
  const fighter = createFighter(loaded, "draft", "draft", toStats(draft));
  const { groups } = loaded.rules.sheet(createBout(loaded, [fighter]), fighter);
  return groups
    .filter(({ inFightOnly }) => !inFightOnly)
    .slice(0, 2)
    .flatMap(({ options }) => options.filter((option) => isLegal(option) && option.rating).slice(0, MOST_MOVES))
    .map(({ label, rating }) => ({ label: words(label), rating: numeral(rating!.total) }));
}
