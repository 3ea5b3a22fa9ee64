import { holdsPoison, saveAgainst } from "../../../features/duel/poison.ts";
import { termsName } from "../../../features/duel/terms.ts";
import type { FightRecord } from "../../../features/record/fight-record.ts";
import { plotOf } from "../../../features/record/plot.ts";
import type { Ending } from "../../../referee/card.ts";
import type { Sender } from "../../../referee/store.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { entryView } from "../../card/entry-view.ts";
import { inert } from "../../ui/inert.ts";
import { render } from "../../ui/render.ts";
import { called, t, words } from "../../words.ts";
import { plotView } from "./plot-view.ts";
import { nameIn } from "./read.ts";

/** A longer fight loses its middle: every client loads every journal page when it joins. */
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

function factsOf(reader: Sender, { ruleset, ending }: FightRecord): object[] {
  const { agreement, round } = ending;
  const seconds = agreement?.seconds.flatMap((second, index) =>
    second
      ? t("record.secondOf", { second: second.name, name: nameIn(reader, ending, agreement.duellists[index]!) })
      : [],
  );
  const standIns = Object.entries(agreement?.standsInFor ?? {}).map(([id, name]) =>
    t("record.secondOf", { second: nameIn(reader, ending, id), name }),
  );
  const facts = {
    terms: agreement ? words(termsName(agreement.terms)) : t("record.noTerms"),
    rules: t(`${ruleset}.name`),
    place: agreement?.place,
    time: agreement?.time,
    judge: agreement?.judge?.name,
    seconds: seconds?.join(", "),
    stoodIn: standIns.join(", "),
    blade: agreement?.blade ? called(agreement.blade) : undefined,
    armour: agreement?.armourAside ? t("record.setAside") : undefined,
    rounds: String(round),
    poison: poisonIn(reader, ending),
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? { label: t(`record.fact.${name}`), value } : []));
}

function accountOf(reader: Sender, { entries }: FightRecord): object[] {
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
export async function pageFor(reader: Sender, fightRecord: FightRecord): Promise<string> {
  const ruleset = rulesetNamed(fightRecord.ruleset);
  const html = await render("record", {
    facts: factsOf(reader, fightRecord),
    verdict: entryView(fightRecord.summary, reader),
    plot: plotView(ruleset, plotOf(reader, ruleset, fightRecord)),
    missing: fightRecord.missing,
    account: accountOf(reader, fightRecord),
  });
  return inert(html.replace(/\n\s*/g, " "));
}
