import { EXPERIENCE_FIELDS, type PastFight } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { journalOf } from "../../features/record/journals.ts";
import { t } from "../../words.ts";
import { openSheet } from "../common.ts";
import { notesView, readAmount } from "../editing.ts";
import type { FencerPart, FencerView } from "./view.ts";

function fightView({ combat, time, foes, result, rounds }: PastFight): object {
  const date = new Date(time).toLocaleDateString(game.i18n.lang, { dateStyle: "medium" });
  return {
    combat: journalOf(combat, "public") && combat,
    result,
    label: t(`sheet.result.${result}`),
    foes: t("sheet.against", { foes: foes || t("unseen") }),
    when: t("sheet.endedIn", { date, round: rounds }),
  };
}

async function context({ actor, model: { experience, fights } }: FencerView): Promise<object> {
  const count = (wanted: PastFight["result"]): number => fights.filter(({ result }) => result === wanted).length;
  return {
    background: await notesView(actor, "description"),
    gmNotes: game.user.isGM && (await notesView(actor, "gmNotes")),
    isGM: game.user.isGM,
    experience: { ...experience, unspent: experience.earned - experience.spent },
    fights: fights.map(fightView).toReversed(),
    tally: t("sheet.tally", { won: count("won"), lost: count("lost"), undecided: count("undecided") }),
  };
}

export const story: FencerPart = {
  context,
  actions: { openRecord: (_view, { dataset }) => openSheet(journalOf(dataset.record!, "public")) },
  edits: {
    experience({ actor, model }, control) {
      const name = control.dataset.field as keyof typeof EXPERIENCE_FIELDS;
      const value = readAmount(control, EXPERIENCE_FIELDS[name], model.experience[name], t(`sheet.field.${name}`));
      return change(actor, { system: { experience: { [name]: value } } });
    },
  },
};
