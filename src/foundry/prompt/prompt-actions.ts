import { readValue, whole } from "../../core/fields.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { command, request } from "../fight/connection.ts";
import { fightById } from "../fight/fights.ts";
import { sealedAnswer } from "../fight/sealed-answers.ts";
import { aimAt } from "../play/aim.ts";
import { choose, chooserIn, questionFor, type AnswerOverrides } from "../play/choose.ts";
import { askModifier, setModifier } from "../play/modifier.ts";
import { setSubOption } from "../play/sub-options.ts";
import { homeMadeSource, openRule } from "../play/rule-link.ts";
import { openSheet } from "../sheets/common.ts";
import { type Action, type Control, dataOf, whileSaving } from "../ui/controls.ts";
import { redrawLive } from "../ui/live.ts";
import { attempt, t } from "../words.ts";
import { addLongPress } from "./long-press.ts";

export interface PromptContext {
  readonly fight: Fight;
  readonly fighter: string;
  readonly moment: string;
}

/** The fight that a control belongs to, if it still stands as it did when the control was drawn. */
export async function contextOf(control: HTMLElement): Promise<PromptContext | undefined> {
  const [combat, fighter, moment] = ["combat", "fighter", "moment"].map((name) => dataOf(control, name));
  const fight = await fightById(combat);
  return fight && fighter && moment === momentOf(fight.ledger) ? { fight, fighter, moment } : undefined;
}

async function currentContext(control: HTMLElement): Promise<PromptContext> {
  const context = await contextOf(control);
  if (!context) throw new Refusal(say("refusal.stale"));
  return context;
}

function sendRoll({ fight, fighter, moment }: PromptContext, total?: number): Promise<void> {
  return request(fight.id, { type: "roll", moment, fighter, total });
}

function typedRoll(control: HTMLElement): number {
  const input = control.closest(".tempo-question")!.querySelector("input")!;
  const total = readValue(whole(0, 0, 9999), input.value, t("prompt.total")) as number;
  input.value = "";
  return total;
}

/** A choice that is locked in follows the selects beside it, or they would show one thing while another was sent. */
async function amendSealedAnswer({ fight, fighter }: PromptContext, overrides?: AnswerOverrides): Promise<void> {
  const sealed = sealedAnswer(fight, fighter);
  if (!sealed) return;
  const { option, target, modifier, stunt } = sealed;
  const question = questionFor(fight, fighter)!;
  // A new target does not set someone walking who chose to stand still.
  if (!target && overrides?.target) return;
  await choose(fight, question, option, { target, modifier, stunt, ...overrides });
}

/** The buttons of a prompt, for the `actions` of whatever shows one. */
export const PROMPT_ACTIONS = {
  async choose({ shiftKey }, button) {
    const { fight, fighter } = await currentContext(button);
    const { option, towards } = button.dataset;
    await choose(fight, questionFor(fight, fighter)!, option!, { askModifier: shiftKey, target: towards });
  },
  async modifier(_event, button) {
    const { fight, fighter } = await currentContext(button);
    const modifier = await askModifier("set");
    if (modifier === undefined) return;
    setModifier(fight, fighter, modifier);
    redrawLive();
    await amendSealedAnswer(await currentContext(button), { modifier });
  },
  async delegate(_event, button) {
    const { fight, fighter, moment } = await currentContext(button);
    await request(fight.id, { type: "delegate", moment, fighter });
  },
  enterRoll: async (_event, button) => sendRoll(await currentContext(button), typedRoll(button)),
  autoRoll: async (_event, button) => sendRoll(await currentContext(button)),
  undo: (_event, button) => command(dataOf(button, "combat")!, { type: "undo" }),
  autoPlay: (_event, button) => command(dataOf(button, "combat")!, { type: "autoPlay", order: "play" }),
  async rule(event, link) {
    event.preventDefault();
    const { fight, fighter = "" } = (await contextOf(link)) ?? {};
    const move = link.dataset.move!;
    const option = fight && questionFor(fight, fighter)?.options.find(({ id }) => id === move);
    const item = fight && option && homeMadeSource(chooserIn(fight, fighter).actor, option);
    await (item ? openSheet(item) : openRule(dataOf(link, "ruleset")!, move));
  },
} satisfies Record<string, Action>;

async function changeAnswer(select: Control): Promise<void> {
  const { value, dataset } = select;
  const context = await currentContext(select);
  const { fight, fighter } = context;
  if (dataset.subOption)
    await setSubOption(chooserIn(fight, fighter), dataset.subOption, value, "remembered" in dataset);
  else aimAt(fight, fighter, value);
  await amendSealedAnswer(context, dataset.subOption ? {} : { target: value });
}

/** What `actions` cannot cover in a prompt: its selects, a long press, Escape in More, and Enter in the field for a roll made by hand. */
export function addPromptListeners(root: HTMLElement): void {
  root.addEventListener("change", (event) => {
    const select = event.target as Control;
    if (!select.matches("[data-aim], [data-answering]")) return;
    event.stopPropagation();
    attempt(() => whileSaving(select, () => changeAnswer(select)));
  });
  addLongPress(root);
  root.addEventListener("keydown", (event) => {
    const more = (event.target as HTMLElement).closest<HTMLDetailsElement>(".tempo-more[open]");
    if (event.key === "Escape" && more) {
      event.stopPropagation();
      more.open = false;
      more.querySelector("summary")!.focus();
    }
    const field = (event.target as HTMLElement).closest(".tempo-question input");
    if (event.key !== "Enter" || !field) return;
    event.preventDefault();
    field.closest(".tempo-question")!.querySelector<HTMLElement>('[data-action="enterRoll"]')?.click();
  });
}
