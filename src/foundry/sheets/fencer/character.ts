import type { Rank } from "../../../core/actor-stats.ts";
import type { Values } from "../../../core/fields.ts";
import { FENCER_FIELDS } from "../../data/fencer-model.ts";
import { changesForRank } from "../../documents/defaults.ts";
import { change, storedSystem } from "../../documents/writes.ts";
import { type Block, blockView } from "../../ui/fields.ts";
import { figureViews } from "../figures.ts";
import { checks, checksView, skillsOnOffer } from "./checks.ts";
import { itemsView } from "./items.ts";
import { poolViews } from "./pools.ts";
import type { FencerPart, FencerView } from "./view.ts";

function statistics({ actor, ruleset: { id, fields } }: FencerView): Block {
  return {
    words: id,
    fields: fields.fencer,
    values: storedSystem(actor)[id] as Values,
    save: (changes) => change(actor, { system: { [id]: changes } }),
  };
}

export function orders({ actor }: FencerView): Block {
  const token = (rank: unknown): object => (rank && !actor.isToken ? changesForRank(actor, rank as Rank) : {});
  return {
    words: "sheet",
    fields: FENCER_FIELDS,
    values: storedSystem(actor),
    save: (changes) => change(actor, { system: changes, ...token(changes.rank) }),
  };
}

async function context(view: FencerView): Promise<object> {
  const pools = poolViews(view).flatMap(({ label, max, source }) => (source ? { label, value: max, source } : []));
  return {
    checks: checksView(view),
    skillsOnOffer: await skillsOnOffer(view),
    statistics: blockView("statistics", { ...statistics(view), hidden: view.rules.checks.attributes }),
    orders: blockView("orders", orders(view)),
    training: [itemsView(view, "proficiency"), itemsView(view, "special")],
    sources: [...pools, ...figureViews(view.sheet.figures)],
  };
}

export const character: FencerPart = { ...checks, context, blocks: { statistics, orders } };
