import { openEffects } from "../features/effects/register.ts";
import type { MenuEntry } from "../ui/context-menu.ts";
import { dataOf } from "../ui/controls.ts";
import { combatantsIn, removeFighters, setDefeated, setHidden } from "./combatant-status.ts";
import { fightersOf } from "./dragging.ts";

export function combatOf(row: HTMLElement): Combat {
  return game.combats.get(dataOf(row, "combat")!)!;
}

function combatantsOf(row: HTMLElement): Combatant[] {
  return combatantsIn(combatOf(row), fightersOf(row));
}

/** The GM's entry that sets a flag of the row's combatants to `value`. It shows while any of them differs. */
function flagEntry(label: string, icon: string, flag: "hidden" | "isDefeated", value: boolean): MenuEntry {
  return {
    label,
    icon,
    visible: (row) => game.user.isGM && combatantsOf(row).some((combatant) => combatant[flag] !== value),
    use: (row) => (flag === "hidden" ? setHidden : setDefeated)(combatOf(row), combatantsOf(row), value),
  };
}

export function openRowEffects(row: HTMLElement): Promise<void> {
  return openEffects(combatantsOf(row));
}

/** The context menu of a row in the tracker, which is one fighter or a group of mooks. Features add their own. */
export const ROW_MENU: MenuEntry[] = [
  {
    label: "rowMenu.options",
    icon: "fa-sliders",
    visible: (row) => combatantsOf(row).some(({ isOwner }) => isOwner),
    async use(row) {
      const [combat, fighters] = [combatOf(row), fightersOf(row)];
      await new (await import("./fighter-window.ts")).FighterWindow(combat, fighters).open();
    },
  },
  flagEntry("rowMenu.hide", "fa-eye-slash", "hidden", true),
  flagEntry("rowMenu.reveal", "fa-eye", "hidden", false),
  flagEntry("rowMenu.defeat", "fa-skull", "isDefeated", true),
  flagEntry("rowMenu.undefeat", "fa-heart-pulse", "isDefeated", false),
  {
    label: "fighter.remove",
    icon: "fa-trash",
    visible: () => game.user.isGM,
    use: (row) => removeFighters(combatOf(row), fightersOf(row)),
  },
];
