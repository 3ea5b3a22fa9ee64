// The hooks that tell modules and macros what each step of a fight has done.
import type { Resolved } from "../referee/ledger.ts";
import { rulesetNamed } from "../rulesets/index.ts";
import { diceSettled } from "./fight/dice-3d.ts";
import { ledgerOf } from "./fight/ledger-flag.ts";
import { callHook } from "./hooks.ts";
import { SYSTEM } from "./system.ts";

async function announce(combat: Combat): Promise<void> {
  const { resolved = [], ruleset } = ledgerOf(combat);
  await diceSettled();
  for (const step of resolved) announceStep(combat, ruleset, step);
}

function announceStep(combat: Combat, ruleset: string, resolved: Resolved): void {
  const combatant = (id: string): Combatant | undefined => combat.combatants.get(id);
  for (const [hook, tally] of Object.entries(rulesetNamed(ruleset).hooks ?? {})) {
    const changes = resolved.tallies.filter(({ key }) => key === tally);
    const losers = changes.filter(({ amount }) => amount < 0);
    for (const [index, { fighter }] of changes.filter(({ amount }) => amount > 0).entries())
      callHook(`${SYSTEM}.${hook}`, combat, combatant(fighter), combatant(losers[index]!.fighter));
  }
  const blows = resolved.blows.map(({ by, target, amount, blood }) => ({
    by: combatant(by),
    target: combatant(target),
    amount,
    blood,
  }));
  const attacks = (resolved.attacks ?? []).map(({ by, target, item, move, outcome }) => ({
    by: combatant(by),
    target: combatant(target),
    item: combatant(by)?.actor?.items.get(item ?? "") ?? null,
    move,
    outcome,
  }));
  callHook(`${SYSTEM}.exchangeResolved`, combat, blows, attacks);
}

export function registerModuleHooks(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if (changed.flags?.[SYSTEM]?.ledger) void announce(combat);
  });
}
