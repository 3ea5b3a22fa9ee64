import type { Departure } from "../../../referee/ledger.ts";
import { command } from "../../fight/connection.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { combatantsIn } from "../../tracker/combatant-status.ts";
import { fightersOf } from "../../tracker/dragging.ts";
import { combatOf, ROW_MENU } from "../../tracker/row-menu.ts";
import type { MenuEntry } from "../../ui/context-menu.ts";
import { markedAs } from "../../../referee/leaving.ts";

/** The row's fighters whom this user may mark so. */
function moversIn(row: HTMLElement, how: Departure | null): string[] {
  const combat = combatOf(row);
  const ledger = ledgerOf(combat);
  return combatantsIn(combat, fightersOf(row)).flatMap(({ id, isOwner }) => {
    const now = markedAs({ ledger }, id!) ?? null;
    const mayMark = game.user.isGM || (isOwner && how !== "taken" && now !== "taken");
    return mayMark && now !== how && ledger.stage === "fight" ? [id!] : [];
  });
}

function entry(how: Departure | null, icon: string): MenuEntry {
  return {
    label: `leaving.menu.${how ?? "back"}`,
    icon,
    visible: (row) => moversIn(row, how).length > 0,
    use: (row) => command(combatOf(row), { type: "leave", fighters: moversIn(row, how), how }),
  };
}

export function register(): void {
  const entries = [
    entry("fled", "fa-person-running"),
    entry("yielded", "fa-flag"),
    entry("taken", "fa-handcuffs"),
    entry(null, "fa-rotate-left"),
  ];
  // The last entry removes the fighter.
  ROW_MENU.splice(-1, 0, ...entries);
}
