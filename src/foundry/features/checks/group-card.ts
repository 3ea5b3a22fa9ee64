import { rateCheck } from "../../../core/checks.ts";
import { formulaOf } from "../../../core/dice.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { dueIn, entryOf, type GroupCheck } from "../../../features/checks/group-check.ts";
import { controls } from "../../../referee/store.ts";
import { knowsOf } from "../../../referee/visibility.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { entryView } from "../../card/entry-view.ts";
import { requestFromHandler } from "../../fight/connection.ts";
import { throwOwnDice } from "../../fight/dice-3d.ts";
import { viewer } from "../../fight/users.ts";
import { actorOf, personAt } from "../../play/people.ts";
import { boutAlone } from "../../play/practise.ts";
import { PROMPT_ACTIONS } from "../../prompt/prompt-actions.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { addCardListener } from "../../ui/controls.ts";
import { render } from "../../ui/render.ts";
import { rollMode } from "../../version.ts";
import { t } from "../../words.ts";
import { needsLine } from "./chance.ts";
import { groupCheckOn } from "./group-flag.ts";
import type { RollRequest } from "./group-handler.ts";
import { HANDLER } from "./register.ts";

/** What the button adds to "Roll for X": the roll that is needed, and its chance. */
function prospectOf(loadedRuleset: LoadedRuleset, group: GroupCheck, index: number): string | undefined {
  const { uuid, check } = group.rollers[index]!;
  const person = personAt(uuid);
  if (!person) return undefined;
  const { checks } = loadedRuleset.rules;
  const { rating } = rateCheck(checks, boutAlone(loadedRuleset, actorOf(person)).fighters[0]!, check);
  return needsLine(checks, rating);
}

async function rollFor({ rules }: LoadedRuleset, card: string, group: GroupCheck, roller: number): Promise<void> {
  const { hidden, rolls } = group.rollers[roller]!;
  const isBlind = !game.user.isGM && (group.blind || rollMode() === "blind");
  const roll = await new Roll(formulaOf(rules.checks.dice)).evaluate({ allowInteractive: !isBlind });
  const isPublic = rollMode() === "public" && !group.blind && !hidden && !game.messages.get(card)?.whisper.length;
  if (!isBlind) await throwOwnDice(roll, isPublic);
  await requestFromHandler(HANDLER, { card, roller, round: rolls.length, total: roll.total } satisfies RollRequest);
}

export async function drawGroupCheck(message: ChatMessage, html: HTMLElement): Promise<void> {
  const group = groupCheckOn(message);
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!group || !content || !message.isContentVisible) return;
  const loadedRuleset = await loadWorldRuleset(rulesetNamed(group.ruleset));
  const due = dueIn(group).map((index) => ({ index, ...group.rollers[index]! }));
  const own = due.filter((roller) => controls(viewer(), roller));
  const awaited = due.filter(
    (roller) =>
      !own.includes(roller) &&
      knowsOf(viewer(), roller) &&
      (group.wins === undefined || roller.owners.length > 0 || own.length === 0),
  );
  content.innerHTML = await render("checks/card", {
    ruleset: group.ruleset,
    contest: group.wins !== undefined,
    entry: entryView(entryOf(group, viewer())),
    buttons: own.map(({ index, name }) => ({ index, name, prospect: prospectOf(loadedRuleset, group, index) })),
    all: own.length > 1 && group.wins === undefined,
    waiting: awaited.length > 0 && t("prompt.waiting", { names: awaited.map(({ name }) => name).join(", ") }),
  });
  const buttons = content.querySelectorAll("button");
  const rollAll = async (rollers: readonly number[]): Promise<void> => {
    for (const button of buttons) button.disabled = true;
    try {
      for (const roller of rollers) await rollFor(loadedRuleset, message.id!, group, roller);
    } finally {
      for (const button of buttons) button.disabled = false;
    }
  };
  addCardListener(content, {
    ...PROMPT_ACTIONS,
    rollCheck: (_event, button) => rollAll([Number(button.dataset.roller)]),
    rollAll: () => rollAll(own.map(({ index }) => index)),
  });
}
