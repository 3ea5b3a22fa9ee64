import { endsWith } from "../../../core/fighter-effects.ts";
import { faultOf, effectsOn } from "../../documents/active-effect.ts";
import type { Bearer } from "../../effects/give.ts";
import { election } from "../../fight/connection.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { onHook } from "../../hooks.ts";
import { selectedTokens } from "../../play/token-of.ts";
import { changesOf } from "../../version.ts";
import { attempt, notify, t } from "../../words.ts";

export async function openEffects(bearers: readonly Bearer[]): Promise<void> {
  await (await import("./effects-window.ts")).openEffects(bearers);
}

/** The button is for every token that is selected. */
function addHudButton({ document: token }: { readonly document: TokenDocument }, html: HTMLElement): void {
  if (token.actor?.type !== "fencer" || !token.isOwner) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon tempo-effects",
    ariaLabel: t("effects.title"),
    innerHTML: '<i class="fa-solid fa-wand-magic-sparkles" inert></i>',
  });
  button.dataset.tooltip = "TEMPO.effects.title";
  button.addEventListener("click", () => {
    const tokens = [token, ...selectedTokens()];
    attempt(() => openEffects(tokens.flatMap((one) => one.combatant ?? one.actor ?? [])));
  });
  (html.querySelector(".col.right") ?? html).append(button);
}

/** Each of these hooks ends with the id of the user who made the change. */
function tellFaults(effect: ActiveEffect, ...rest: unknown[]): void {
  if (rest.at(-1) !== game.userId || effect.disabled) return;
  for (const fault of changesOf(effect).flatMap((change) => faultOf(change) ?? []))
    notify("warn", t("effects.fault.notice", { name: effect.name, fault }));
}

/** A combat that is deleted, or a fighter who is taken out of one, never gets to the referee's own ending. */
async function leaveFight(combat: Combat | null, combatants: readonly Combatant[]): Promise<void> {
  if (!combat || !election.isHeld) return;
  const { stage, ruleset } = ledgerOf(combat);
  const fighting = game.combats
    .filter((other) => ledgerOf(other).stage === "fight")
    .flatMap((other) => other.combatants.contents);
  for (const { actor } of stage === "fight" ? combatants : []) {
    if (actor?.type !== "fencer" || !effectsOn(actor, ruleset).some(endsWith("fight"))) continue;
    if (fighting.some((one) => one.actor?.uuid === actor.uuid)) continue;
    try {
      await (await import("../../effects/give.ts")).outlast(actor, "fight", ruleset);
    } catch (error) {
      // Deleting a token takes it out of the fight, and its own actor goes with it.
      if (foundry.utils.fromUuidSync(actor.uuid)) throw error;
    }
  }
}

export function register(): void {
  onHook("renderTokenHUD", addHudButton);
  for (const verb of ["create", "update"]) onHook(`${verb}ActiveEffect`, tellFaults);
  Hooks.on("deleteCombat", (combat) => void leaveFight(combat, combat.combatants.contents));
  Hooks.on("deleteCombatant", (combatant) => void leaveFight(combatant.parent, [combatant]));
}
