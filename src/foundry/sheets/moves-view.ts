import { fighterIn } from "../../core/bout.ts";
import type { Figure, LoadedRuleset } from "../../core/ruleset.ts";
import { isLegal, type Option, type Question } from "../../core/table.ts";
import { momentOf } from "../../referee/ledger.ts";
import { latestView, termsOf } from "../card/entry-view.ts";
import { namesIn, type FighterInFight } from "../fight/fights.ts";
import { chooserIn } from "../play/choose.ts";
import { boutAlone } from "../play/practise.ts";
import {
  subOptionViews,
  optionView,
  promptsView,
  questionsForClient,
  targetsView,
  waitingLine,
} from "../prompt/prompts-view.ts";
import { type Namer, numeral, t, unseen, words } from "../words.ts";

function figureView({ label, rating }: Figure): object {
  return {
    label: words(label),
    value: rating && numeral(rating.total),
    terms: rating && rating.terms.length > 1 && termsOf(rating),
  };
}

function moveView(listed: Option, question: Question | undefined, fighting: boolean, names: Namer): object {
  const asked = question?.options.find(({ id }) => id === listed.id);
  const option = asked ?? listed;
  return {
    ...optionView(option, names),
    ...(!(asked && isLegal(asked)) && { odds: false }),
    refusal: option.refusal && words(option.refusal, names),
    idle: !isLegal(option) || (fighting && !asked),
    action: asked ? "choose" : "use",
  };
}

/** The left half of a fencer's sheet: their moves as they stand now, and any question that waits on them. */
export function movesView(shown: LoadedRuleset, actor: Actor, part: FighterInFight | undefined): object {
  const ongoing = part?.fight.loadedRuleset.ruleset === shown.ruleset ? part.fight : undefined;
  const loadedRuleset = ongoing?.loadedRuleset ?? shown;
  const progress = ongoing?.progress;
  const engaged = progress && fighterIn(progress.bout, part!.fighter);
  const fight = engaged && part!.fight;
  const bout = engaged ? progress.bout : boutAlone(loadedRuleset, actor);
  const fighter = engaged ?? bout.fighters[0]!;
  const { figures, hands, groups: all } = loadedRuleset.rules.sheet(bout, fighter);
  const groups = all.filter(({ inFightOnly, options }) => options.length > 0 && (fight || !inFightOnly));
  const listed = groups.flatMap(({ options }) => options);
  const names = fight ? namesIn(fight) : unseen;
  const isThem = ({ id }: { id: string }): boolean => id === fighter.id;
  const question = fight && questionsForClient(fight, isThem)[0];
  // In their own phase the list of moves is the prompt, if it has every button.
  const inList =
    question?.role === "action" &&
    progress?.needed?.type === "choice" &&
    question.options.filter(isLegal).every((option) => listed.some(({ id }) => id === option.id));
  const prompts = fight && !inList ? promptsView(fight, isThem) : undefined;
  const prompting = prompts !== undefined && (prompts.questions.length > 0 || prompts.roll !== undefined);
  const chooser = fight ? chooserIn(fight, fighter.id) : { actor, ruleset: loadedRuleset.ruleset.id };
  const remembered = (option: Option): Option => ({
    ...option,
    subOptions: option.subOptions?.filter((subOption) => subOption.remembered),
  });
  return {
    figures: figures.filter(({ rating }) => rating).map(figureView),
    remarks: figures.filter(({ rating }) => !rating).map(({ label }) => words(label)),
    hands: hands && { main: words(hands.main), off: words(hands.off) },
    conditions: loadedRuleset.rules.conditions(fighter).map((condition) => {
      const key = `${loadedRuleset.ruleset.id}.condition.${condition}`;
      return { name: t(`${key}.name`), wayOut: t(`${key}.wayOut`) };
    }),
    place: fight && { combat: fight.id, moment: momentOf(fight.ledger), fighter: fighter.id },
    prompts: prompting && prompts,
    entry: prompting && fight && latestView(fight),
    status: fight && !prompting && (inList ? words(question.prompt(), names) : waitingLine(fight)),
    acting: inList,
    subOptions: prompting ? [] : subOptionViews(chooser, inList ? question.options : listed.map(remembered), names),
    targets: inList && fight && targetsView(fight, question),
    groups: groups.map(({ label, options }) => ({
      label: words(label),
      moves: options.map((option) => moveView(option, question, fight !== undefined, names)),
    })),
  };
}
