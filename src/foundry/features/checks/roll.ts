import { type Check, rateCheck, rollCheck } from "../../../core/checks.ts";
import { title } from "../../../core/events.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { nameOf, Refusal, say } from "../../../core/text.ts";
import type { NamedCheck } from "../../../features/checks/link.ts";
import { rollAlone, postAlone } from "../../play/practise.ts";
import { showDialog } from "../../ui/dialog.ts";
import { render } from "../../ui/render.ts";
import { rollMode } from "../../version.ts";
import { t, words } from "../../words.ts";
import { difficultyChoices, readDifficulty } from "./controls.ts";
import { labelOf, lookUp, rulesetFor } from "./known.ts";

export interface CheckResult {
  readonly roll: number;
  readonly needs: number;
  readonly success: boolean;
}

/** One roll on one card, in a fight or out of one. It costs no action. The result is withheld from a blind roller. */
async function makeCheck(
  loadedRuleset: LoadedRuleset,
  actor: Actor,
  check: Check,
  token?: TokenDocument,
): Promise<CheckResult | undefined> {
  if (!actor.isOwner) throw new Refusal(say("refusal.notYours"));
  const { checks } = loadedRuleset.rules;
  const played = await rollAlone(loadedRuleset, actor, (_bout, fighter, table) => {
    table.tell?.(title(say("check.told.tries", { name: nameOf(fighter), label: labelOf(loadedRuleset, check) })));
    const attempt = rateCheck(checks, fighter, check);
    rollCheck(checks, table, attempt);
  });
  await postAlone(loadedRuleset, actor, played, token);
  const { total, needs, success } = played.events.find((event) => event.type === "roll")!;
  return rollMode() === "blind" && !game.user.isGM ? undefined : { roll: total, needs: needs!, success: success! };
}

export async function makeNamedCheck(
  actor: Actor,
  named: NamedCheck,
  token?: TokenDocument,
): Promise<CheckResult | undefined> {
  const loadedRuleset = await rulesetFor([actor]);
  return makeCheck(loadedRuleset, actor, await lookUp(loadedRuleset, named, [actor]), token);
}

/** Undefined if the user cancels. */
async function askDifficulty(loadedRuleset: LoadedRuleset, check: Check): Promise<Check | undefined> {
  return showDialog({
    id: "difficulty",
    title: "check.howHard",
    width: 320,
    content: await render("checks/difficulty", {
      difficulties: difficultyChoices(check),
      label: words(labelOf(loadedRuleset, check)),
    }),
    buttons: [{ action: "roll", label: t("modifier.roll"), read: (form) => ({ ...check, ...readDifficulty(form) }) }],
  });
}

/** A click on a sheet. With `asks`, the user first sets a difficulty. */
export async function clickCheck(
  loadedRuleset: LoadedRuleset,
  actor: Actor,
  plain: Check,
  asks = false,
): Promise<void> {
  const check = asks ? await askDifficulty(loadedRuleset, plain) : plain;
  if (check) await makeCheck(loadedRuleset, actor, check);
}

/** A click on the hotbar. */
export async function useCheck(actor: Actor, name: string, asks?: boolean): Promise<void> {
  const loadedRuleset = await rulesetFor([actor]);
  await clickCheck(loadedRuleset, actor, await lookUp(loadedRuleset, { name }, [actor]), asks);
}
