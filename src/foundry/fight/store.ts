import { formulaOf } from "../../core/dice.ts";
import type { Store } from "../../referee/store.ts";
import { ledgerUpdate } from "../../referee/stored-ledger.ts";
import { cardOn, postCard } from "../card/card-flag.ts";
import { fencerOf, poolChanges } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { sendTokens } from "../map/token-moves.ts";
import { SYSTEM } from "../system.ts";
import { combatantsIn, setHidden } from "../tracker/combatant-status.ts";
import { turnUpdate } from "./combat-turn.ts";
import { isExtra, combatantKey } from "./snapshots.ts";
import { fightById } from "./fights.ts";
import { ledgerFlagsOf, ledgerOf } from "./ledger-flag.ts";
import { showStatus } from "./show-statuses.ts";
import { timeLimit } from "./time-limit.ts";

async function applyPools(combatant: Combatant, pools: Readonly<Record<string, number>>, stamp: number): Promise<void> {
  if (isExtra(combatant)) return change(combatant, { flags: { [SYSTEM]: { pools, paid: stamp } } });
  const actor = combatant.actor!;
  const key = combatantKey(combatant);
  const others = fencerOf(actor).paid.filter(({ seat }) => seat !== key && game.combats.has(seat.split(".")[0]!));
  const { ruleset } = ledgerOf(combatant.parent!);
  return change(actor, {
    system: { ...poolChanges(ruleset, pools), paid: [...others, { seat: key, revision: stamp }] },
  });
}

export function storeFor(id: string): Store {
  const combatant = (fighter: string): Combatant | undefined => game.combats.get(id)?.combatants.get(fighter);
  return {
    id,
    read: () => fightById(id),
    async commit(ledger) {
      const combat = game.combats.get(id);
      if (!combat) return;
      const { changes, options } = await turnUpdate(combat, ledger);
      const flags = { [SYSTEM]: ledgerUpdate(ledger, ledgerFlagsOf(combat).parts) };
      await change(combat, { ...changes, flags }, options).catch((error: unknown) => {
        if (game.combats.has(id)) throw error;
      });
      // The combat may have been deleted while the write was on its way.
      if (!game.combats.has(id)) return;
      // Core resolves quietly when a module's hook vetoes an update.
      if (ledgerOf(combat).revision < ledger.revision)
        throw new Error(`Combat ${id} did not take revision ${ledger.revision}`);
    },
    async applyPools(fighter, pools, stamp) {
      const target = combatant(fighter);
      if (target?.actor) await applyPools(target, pools, stamp);
    },
    move(moves) {
      const tokens = Object.entries(moves).flatMap(([fighter, move]) => {
        const token = combatant(fighter)?.token;
        return token ? [[token, move] as const] : [];
      });
      return sendTokens(new Map(tokens));
    },
    async changeGear(fighter, changes) {
      const { actor, parent } = combatant(fighter) ?? {};
      for (const { item: itemId, field, to } of changes) {
        const item = actor?.items.get(itemId);
        if (item) await change(item, { system: { [ledgerOf(parent!).ruleset]: { [field]: to } } });
      }
    },
    async changeEffects(fighter, changes) {
      const target = combatant(fighter);
      if (target?.actor) await (await import("../effects/write.ts")).writeCombatantEffects(target, changes);
    },
    async setStatus(fighter, status, active) {
      const marked = combatant(fighter);
      if (marked?.actor && !isExtra(marked)) await showStatus(marked.actor, status, active);
    },
    async show(fighters, visible) {
      const combat = game.combats.get(id);
      if (combat) await setHidden(combat, combatantsIn(combat, fighters), !visible);
    },
    card: (card) => cardOn(game.messages.get(card)),
    post: postCard,
    async close() {
      await game.combats.get(id)?.delete();
    },
    async roll(dice) {
      const roll = await new Roll(formulaOf(dice)).evaluate({ allowInteractive: false });
      return { total: roll.total, record: JSON.stringify(roll) };
    },
    random: Math.random,
    timeLimit,
  };
}
