/** What one button, and the selects beside it, show. */
import { fighterIn } from "../../core/bout.ts";
import { type Choice, isListed, type Option, previewOf, type Question, type SubOption } from "../../core/table.ts";
import type { Fight } from "../../referee/fight.ts";
import { termsOf } from "../card/entry-view.ts";
import { namesIn } from "../fight/fights.ts";
import { chooserIn, draftAnswer } from "../play/choose.ts";
import { type Chooser, settingOf, subOptionsAmong } from "../play/sub-options.ts";
import { worldSetting } from "../settings.ts";
import { type Namer, numeral, t, translate, words } from "../words.ts";
import { optionWalk } from "./walks.ts";

export function optionView(option: Option, names: Namer): object {
  return {
    id: option.id,
    label: words(option.label, names),
    rating: option.rating && numeral(option.rating.total),
    terms: option.rating && termsOf(option.rating, names),
    hint: option.hint && words(option.hint, names),
    odds: option.odds !== undefined && worldSetting("odds"),
    passive: option.passive,
    pinned: option.pinned,
  };
}

export function subOptionViews(chooser: Chooser, options: readonly Option[], names: Namer): object[] {
  return subOptionsAmong(options).map((subOption: SubOption) => {
    const { id, label, remembered } = subOption;
    const set = settingOf(chooser, subOption);
    const settings = subOption.options.map((option) => ({ ...optionView(option, names), selected: option === set }));
    const about = `${chooser.ruleset}.subOptionHint.${id}`;
    const current = set?.hint && t("prompt.setting", { subOption: set.label, setting: set.hint });
    const hint = [translate(about) && t(about), current].filter(Boolean).join(" ");
    return { id, label: words(label, names), remembered, settings, hint };
  });
}

/** What a click would choose. An aimed option lacks its target if this client has none in mind. */
function draftChoice(fight: Fight, question: Question, option: Option): Choice {
  const { target, dials, modifier } = draftAnswer(fight, question, option);
  const settings = (option.subOptions ?? []).flatMap(({ id, options }) =>
    options.filter((setting) => setting.id === dials?.[id]).map((setting): [string, Option] => [id, setting]),
  );
  return {
    option,
    target: fighterIn(fight.progress!.bout, target),
    subOptions: Object.fromEntries(settings),
    modifier,
  };
}

/** The settings that a choice really goes with, where they are not those that the selects show. */
function differingSettings(chooser: Chooser, question: Question, choice: Choice): string[] {
  if (!choice.option.subOptions) return [];
  return subOptionsAmong(question.options.filter(isListed)).flatMap((shown) => {
    const own = choice.subOptions?.[shown.id];
    if (!own || own.id === settingOf(chooser, shown)?.id) return [];
    const setting = t("prompt.setting", { subOption: shown.label, setting: own.label });
    return own.rating ? `${setting} ${numeral(own.rating.total)}` : setting;
  });
}

/** The odds arrive after the button is drawn, so it keeps room for the name of the first. */
function chanceLetters(ruleset: string, { chances, means = [] }: NonNullable<Option["odds"]>): number {
  return t(`${ruleset}.odds.${chances[0] ?? means[0]}`).length;
}

/** A legal option of an open question, with the target, the selects and the modifier as they stand. */
export function buttonView(fight: Fight, question: Question, option: Option): object {
  const names = namesIn(fight);
  const choice = draftChoice(fight, question, option);
  const { rating, hint, cost } = previewOf(question, choice);
  const differing = differingSettings(chooserIn(fight, question.fighter.id), question, choice);
  return {
    ...optionView({ ...option, rating, hint }, names),
    chanceLetters: option.odds && chanceLetters(fight.ledger.ruleset, option.odds),
    costs: cost ? [words(cost, names), ...differing] : differing,
    walk: optionWalk(fight, question, option),
  };
}
