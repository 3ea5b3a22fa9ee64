import { isLegal, isListed, type Option } from "../../../core/table.ts";
import { momentOf } from "../../../referee/ledger.ts";
import { latestView } from "../../card/entry-view.ts";
import { namesIn } from "../../fight/fights.ts";
import { chooserIn } from "../../play/choose.ts";
import { homeMadeSource } from "../../play/rule-link.ts";
import { useMove } from "../../play/use-move.ts";
import { buttonView, optionView, subOptionViews } from "../../prompt/button-view.ts";
import { promptsView, questionsForClient, targetsView, waitingLine } from "../../prompt/prompts-view.ts";
import { towardsView } from "../../prompt/walks.ts";
import { t, unseen, words } from "../../words.ts";
import { figureViews, glyphOf } from "../figures.ts";
import type { FencerPart, FencerView } from "./view.ts";

/** What an NPC's page has room for. */
const SMALL = { groups: 2, moves: 5 };

function remembered(option: Option): Option {
  return { ...option, subOptions: option.subOptions?.filter((subOption) => subOption.remembered) };
}

/** Their moves as they stand now, and any question that waits on them. */
function context({ actor, ruleset, sheetRules, fight, fighter, sheet, isSmall }: FencerView): object {
  const groups = sheet.groups.filter(({ inFightOnly }) => fight || !inFightOnly);
  const listed = groups.flatMap(({ options }) => options);
  const names = fight ? namesIn(fight) : unseen;
  const isThem = ({ id }: { id: string }): boolean => id === fighter.id;
  const question = fight && questionsForClient(fight, isThem)[0];
  // In their own phase the list of moves is the prompt, if it has every button.
  const inList =
    question?.role === "action" &&
    fight?.progress?.needed?.type === "choice" &&
    question.options
      .filter(isLegal)
      .filter(isListed)
      .every((option) => listed.some(({ id }) => id === option.id));
  const prompts = fight && !inList ? promptsView(fight, isThem) : undefined;
  const prompting = prompts !== undefined && (prompts.questions.length > 0 || prompts.roll !== undefined);
  const chooser = fight ? chooserIn(fight, fighter.id) : { actor, ruleset: ruleset.id };
  const moveView = (own: Option): { refusal: string | undefined } => {
    const asked = question?.options.find(({ id }) => id === own.id);
    const option = asked ?? own;
    const view = {
      ...(question && asked && isLegal(asked)
        ? buttonView(fight, question, asked)
        : { ...optionView(option, names), odds: false }),
      itemId: homeMadeSource(actor, own)?.id,
      glyph: glyphOf(sheetRules, own),
      idle: !isLegal(option) || (fight !== undefined && !asked),
      action: asked ? "choose" : "use",
    };
    return { ...view, refusal: option.refusal && words(option.refusal, names) };
  };
  const views = groups.map(({ label, options }) => ({ label: words(label), moves: options.map(moveView) }));
  const towards = inList && towardsView(fight, question);
  if (towards) {
    const hold = listed.find(({ id }) => id === towards.id)!;
    views[0]!.moves.unshift({ ...moveView(hold), ...towards });
  }
  const usable = views
    .map(({ label, moves }) => ({ label, moves: moves.filter(({ refusal }) => !refusal) }))
    .filter(({ moves }) => moves.length > 0);
  const shown = isSmall
    ? usable.slice(0, SMALL.groups).map(({ label, moves }) => ({ label, moves: moves.slice(0, SMALL.moves) }))
    : usable;
  const unfolded = new Set(shown.flatMap(({ moves }) => moves));
  const folded = views.flatMap(({ moves }) => moves).filter((move) => !unfolded.has(move));
  return {
    figures: figureViews(sheet.figures),
    remarks: sheet.figures.filter(({ rating }) => !rating).map(({ label }) => words(label)),
    place: fight && { combat: fight.id, moment: momentOf(fight.ledger), fighter: fighter.id },
    prompts: prompting && prompts,
    entry: prompting && fight && latestView(fight),
    status: fight && !prompting && (inList ? words(question.prompt(), names) : waitingLine(fight)),
    acting: inList,
    subOptions: prompting ? [] : subOptionViews(chooser, inList ? question.options : listed.map(remembered), names),
    targets: inList && fight && targetsView(fight, question),
    groups: shown,
    folded: folded.toSorted((a, b) => Number(Boolean(a.refusal)) - Number(Boolean(b.refusal))),
    foldLabel: t(folded.every(({ refusal }) => refusal) ? "sheet.notNow" : "sheet.moreMoves", { count: folded.length }),
  };
}

export const fight: FencerPart = {
  context,
  actions: {
    use: ({ actor, ruleset }, { dataset }, { shiftKey }) =>
      useMove(actor, dataset.option!, { askModifier: shiftKey }, ruleset),
  },
};
