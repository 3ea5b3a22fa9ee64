import { readValue, whole } from "../../core/fields.ts";
import { Refusal, say } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { momentOf } from "../../referee/ledger.ts";
import { command, request } from "../fight/connection.ts";
import { fightById } from "../fight/fights.ts";
import { sealedAnswer } from "../fight/sealed-answers.ts";
import { aimAt } from "../play/aim.ts";
import { choose, chooserIn, questionFor, type AnswerOverrides } from "../play/choose.ts";
import { setSubOption } from "../play/sub-options.ts";
import { openRule } from "../play/rule-link.ts";
import { dataOf, listen, valueOf } from "../ui/controls.ts";
import { t } from "../words.ts";

export interface Context {
  readonly fight: Fight;
  readonly fighter: string;
  readonly moment: string;
}

/** The fight that a control belongs to, if it still stands as it did when the control was drawn. */
export async function contextOf(control: HTMLElement): Promise<Context | undefined> {
  const [combat, fighter, moment] = ["combat", "fighter", "moment"].map((name) => dataOf(control, name));
  const fight = await fightById(combat);
  return fight && fighter && moment === momentOf(fight.ledger) ? { fight, fighter, moment } : undefined;
}

function whenCurrent(
  act: (context: Context, control: HTMLElement, event: Event) => unknown,
): (control: HTMLElement, event: Event) => Promise<void> {
  return async (control, event) => {
    const context = await contextOf(control);
    if (!context) throw new Refusal(say("refusal.stale"));
    await act(context, control, event);
  };
}

function sendRoll({ fight, fighter, moment }: Context, total?: number): Promise<void> {
  return request(fight.id, { type: "roll", moment, fighter, total });
}

function typedRoll(control: HTMLElement): number {
  const input = control.closest(".tempo-question")!.querySelector("input")!;
  const total = readValue(whole(0, 0, 9999), input.value, t("prompt.total")) as number;
  input.value = "";
  return total;
}

/** A choice that is locked in follows the selects beside it, or they would show one thing and the seal hold another. */
async function amendSeal({ fight, fighter }: Context, overrides?: AnswerOverrides): Promise<void> {
  const sealed = sealedAnswer(fight, fighter);
  if (!sealed) return;
  const { option, target, modifier } = sealed;
  await choose(fight, questionFor(fight, fighter)!, option, { target, modifier, ...overrides });
}

/** Makes the `tempo-prompts` partial work anywhere under `root`. */
export function bindPrompts(root: HTMLElement): void {
  listen(root, "click", {
    choose: whenCurrent(({ fight, fighter }, control, event) =>
      choose(fight, questionFor(fight, fighter)!, control.dataset.option!, {
        askModifier: (event as MouseEvent).shiftKey,
      }),
    ),
    delegate: whenCurrent(({ fight, fighter, moment }) => request(fight.id, { type: "delegate", moment, fighter })),
    enterRoll: whenCurrent((context, control) => sendRoll(context, typedRoll(control))),
    autoRoll: whenCurrent((context) => sendRoll(context)),
    undo: (control) => command(dataOf(control, "combat")!, { type: "undo" }),
    autoPlay: (control) => command(dataOf(control, "combat")!, { type: "autoPlay", order: "play" }),
    rule: (control) => openRule(dataOf(control, "ruleset")!, control.dataset.move!),
  });
  listen(root, "change", {
    aim: whenCurrent((context, control) => {
      const target = String(valueOf(control));
      aimAt(context.fight, context.fighter, target);
      return amendSeal(context, { target });
    }),
    subOption: whenCurrent(async (context, control) => {
      const chooser = chooserIn(context.fight, context.fighter);
      await setSubOption(
        chooser,
        control.dataset.subOption!,
        String(valueOf(control)),
        control.hasAttribute("data-remembered"),
      );
      await amendSeal(context);
    }),
  });
  root.addEventListener("keydown", (event) => {
    const field = (event.target as HTMLElement).closest(".tempo-question input");
    if (event.key !== "Enter" || !field) return;
    event.preventDefault();
    field.closest(".tempo-question")!.querySelector<HTMLElement>('[data-click="enterRoll"]')?.click();
  });
}
