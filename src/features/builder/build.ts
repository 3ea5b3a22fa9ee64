/** A fencer made from a kind, a style and points. All of it is our house rule. */
import type { Rank } from "../../core/actor-stats.ts";
import type { CampaignRules, Trait } from "../../core/campaign-rules.ts";
import { readValues, type Values } from "../../core/fields.ts";
import type { StyleName } from "../../core/npc-generator.ts";
import type { Hand } from "../../core/sheet-rules.ts";
import { say, type Text } from "../../core/text.ts";
import {
  type CarriedItem,
  type CatalogueItem,
  type Draft,
  type ItemCatalogue,
  missingTraining,
  toStats,
} from "../roster/draft.ts";
import { quickFencer, stylesIn } from "../roster/quick.ts";
import { KINDS, type KindName } from "./kinds.ts";

/** All that a build is made from and held to. */
export interface BuildContext extends ItemCatalogue {
  readonly campaign: CampaignRules;
  readonly settings: Values;
  readonly rank: Rank;
  readonly budget: number;
  costOf(special: CatalogueItem): number;
}

/** Items go by their identifiers. */
export interface Build {
  readonly kind: KindName;
  readonly style: StyleName;
  /** Weapons in place of the style's own. */
  readonly blades: Readonly<Partial<Record<Hand, string>>>;
  /** How many times each trait is bought. */
  readonly bought: Readonly<Record<string, number>>;
  readonly specials: readonly string[];
}

export function mostPurchases({ min, max, step = 1 }: Trait): number {
  return (max - min) / step;
}

export function valueOf({ min, step = 1 }: Trait, purchases = 0): number {
  return min + step * purchases;
}

/** Bare hands are left out: they lose to any armed foe, which a newcomer cannot know. */
export function armedStyles(catalogue: ItemCatalogue): StyleName[] {
  return stylesIn(catalogue).filter((style) => catalogue.npcGenerator.styles[style]!.main);
}

/** What a style comes with, at no cost. */
function kitOf(context: BuildContext, style: StyleName): readonly CarriedItem[] {
  return quickFencer(context, { name: "", rank: context.rank, style, skill: "novice" }).items;
}

/** The weapons that the style can use in this hand. Its own is the first. */
export function bladesFor(context: BuildContext, style: StyleName, hand: Hand): CatalogueItem[] {
  const own = kitOf(context, style).find(({ type, carry }) => type === "weapon" && carry === hand);
  if (!own) return [];
  const { campaign, available } = context;
  const fits = ({ type, identifier, values }: CatalogueItem): boolean =>
    type === "weapon" &&
    identifier !== own.identifier &&
    campaign.weaponClass(values) === campaign.weaponClass(own.values);
  return [own, ...available.filter(fits)];
}

/** The Specials that can be bought beside those that come with the style. */
export function specialsFor(context: BuildContext, style: StyleName): CatalogueItem[] {
  if (context.npcGenerator.untaught?.includes(context.rank)) return [];
  const free = kitOf(context, style).filter(({ type }) => type === "special");
  return context.available.filter(
    ({ type, identifier }) => type === "special" && !free.some((own) => own.identifier === identifier),
  );
}

function chosenSpecials(context: BuildContext, { style, specials }: Build): CatalogueItem[] {
  return specialsFor(context, style).filter(({ identifier }) => specials.includes(identifier));
}

export function pointsLeft(context: BuildContext, build: Build): number {
  const costs = [
    ...Object.entries(context.campaign.traits).map(([name, { cost }]) => cost * (build.bought[name] ?? 0)),
    ...chosenSpecials(context, build).map((special) => context.costOf(special)),
  ];
  return costs.reduce((left, cost) => left - cost, context.budget);
}

function itemsOf(context: BuildContext, build: Build): CarriedItem[] {
  const kit = kitOf(context, build.style);
  const forOwnBlades = missingTraining(context, kit, []);
  const kept = kit.filter(
    (item) => !forOwnBlades.some(({ type, identifier }) => type === item.type && identifier === item.identifier),
  );
  const armed = kept.map((item): CarriedItem => {
    const { carry } = item;
    if (carry !== "main" && carry !== "off") return item;
    const blade = bladesFor(context, build.style, carry).find(({ identifier }) => identifier === build.blades[carry]);
    return blade ? { ...blade, carry } : item;
  });
  const specials = chosenSpecials(context, build).map((special): CarriedItem => ({ ...special, carry: "stowed" }));
  return [...armed, ...missingTraining(context, armed), ...specials];
}

export function draftFor(context: BuildContext, build: Build, name = ""): Draft {
  const { campaign, ruleset, rank } = context;
  const boughtOn = (type: string | undefined): Values =>
    Object.fromEntries(
      Object.entries(campaign.traits)
        .filter(([, { on }]) => on === type)
        .map(([field, trait]) => [field, valueOf(trait, build.bought[field])]),
    );
  const values = readValues(ruleset.fields.fencer, boughtOn(undefined));
  return {
    name,
    rank,
    values: { ...values, ...campaign.derived?.(values) },
    items: itemsOf(context, build).map((item) => ({ ...item, values: { ...item.values, ...boughtOn(item.type) } })),
  };
}

/** Why this fencer is not legal. Empty if they are. */
export function faultsOf(context: BuildContext, build: Build): Text[] {
  const over = -pointsLeft(context, build);
  return [
    ...(over > 0 ? [say("builder.over", { points: over })] : []),
    ...(context.campaign.unmet?.(toStats(draftFor(context, build)), context.settings) ?? []),
  ];
}

/** Spends what is left, always on the trait that is furthest behind the share that the kind wants of it. */
function spendPoints(context: BuildContext, build: Build): Build {
  const { weights } = KINDS[build.kind];
  const purchases = Object.entries(context.campaign.traits).flatMap(([name, trait]) =>
    Array.from({ length: mostPurchases(trait) }, (_, had) => ({
      name,
      cost: trait.cost,
      share: (had + 0.5) / mostPurchases(trait) / weights[trait.role],
    })),
  );
  const bought: Record<string, number> = {};
  let left = pointsLeft(context, build);
  for (const { name, cost } of purchases.sort((a, b) => a.share - b.share)) {
    if (cost > left) continue;
    bought[name] = (bought[name] ?? 0) + 1;
    left -= cost;
  }
  return { ...build, bought };
}

/** A legal fencer with the points spent, and with the style's first lesson if they can take it. */
export function suggest(context: BuildContext, kind: KindName, style: StyleName, blades: Build["blades"] = {}): Build {
  const lesson = context.npcGenerator.styles[style]!.lessons?.slice(1).find((taught) => taught.length > 0) ?? [];
  const taking = (specials: readonly string[]): Build =>
    spendPoints(context, { kind, style, blades, bought: {}, specials });
  const taught = taking(lesson);
  return faultsOf(context, taught).length === 0 ? taught : taking([]);
}
