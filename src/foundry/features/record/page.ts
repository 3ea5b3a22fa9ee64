import { holdsPoison, saveAgainst } from "../../../duel/poison.ts";
import { termsName } from "../../../duel/terms.ts";
import type { Chronicle } from "../../../record/chronicle.ts";
import { plotOf } from "../../../record/plot.ts";
import type { Ending } from "../../../referee/card.ts";
import type { Sender } from "../../../referee/store.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { entryView } from "../../card/entry-view.ts";
import { inert } from "../../ui/inert.ts";
import { render } from "../../ui/render.ts";
import { t, words } from "../../words.ts";
import { plotView } from "./plot-view.ts";
import { nameIn } from "./read.ts";

/** A longer fight loses its middle: every seat loads every journal page when it joins. */
const MOST_TOLD = 1000;

function poisonIn(reader: Sender, ending: Ending): string | undefined {
  const poison = reader.isGM ? ending.duel?.poison : undefined;
  if (!poison) return undefined;
  const { venom } = poison;
  const bearer = ending.fighters.find(({ id, fencer }) =>
    holdsPoison(
      poison,
      id,
      ending.fencers[fencer]!.weapon.map((weapon) => weapon.id),
    ),
  );
  const where = bearer ? t("record.poison.bladeOf", { name: bearer.name }) : t("record.poison.unused");
  const args = { where, doses: venom.doses, save: saveAgainst(venom), dice: venom.damageDice, effect: venom.effect };
  return t(`record.poison.${venom.applied}`, args);
}

function factsOf(reader: Sender, { ruleset, ending }: Chronicle): object[] {
  const { affair, round } = ending;
  const seconds = affair?.seconds.flatMap((second, index) =>
    second ? t("record.secondOf", { second: second.name, name: nameIn(reader, ending, affair.duellists[index]!) }) : [],
  );
  const facts = {
    terms: affair ? words(termsName(affair.terms)) : t("record.noTerms"),
    rules: t(`${ruleset}.name`),
    place: affair?.place,
    time: affair?.time,
    judge: affair?.judge?.name,
    seconds: seconds?.join(", "),
    blade: affair?.blade?.name,
    armour: affair?.armourAside ? t("record.setAside") : undefined,
    rounds: String(round),
    poison: poisonIn(reader, ending),
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? { label: t(`record.fact.${name}`), value } : []));
}

function accountOf(reader: Sender, { entries }: Chronicle): object[] {
  const seen = entries.flatMap((entry) => {
    const view = entryView(entry, reader);
    return view ? [{ ...view, round: entry.round }] : [];
  });
  const skipped = Math.max(0, seen.length - MOST_TOLD);
  const told = seen.toSpliced(MOST_TOLD / 2, skipped);
  return told.map((entry, index) => ({
    ...entry,
    skipped: index === MOST_TOLD / 2 ? skipped : 0,
    opensRound: entry.round !== told[index - 1]?.round,
  }));
}

/** The record's HTML, with only what this reader may know. */
export async function pageFor(reader: Sender, chronicle: Chronicle): Promise<string> {
  const ruleset = rulesetNamed(chronicle.ruleset);
  const html = await render("record", {
    facts: factsOf(reader, chronicle),
    verdict: entryView(chronicle.summary, reader),
    plot: plotView(ruleset, plotOf(reader, ruleset, chronicle)),
    missing: chronicle.missing,
    account: accountOf(reader, chronicle),
  });
  return inert(html.replace(/\n\s*/g, " "));
}
