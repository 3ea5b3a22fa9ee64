import { same } from "../../referee/record.ts";
import type { Sender, Veil } from "../../referee/store.ts";
import { SYSTEM } from "../system.ts";
import { coreSetting, rollMode } from "../version.ts";

/** How a user rolls. Core keeps this in their browser, so each seat publishes it for the referee. */
export interface Habits {
  readonly veil: Veil;
  readonly manualDice: readonly number[];
}

const USUAL: Habits = { veil: "public", manualDice: [] };
const VEILS = { public: "public", gm: "private", self: "private", blind: "blind" } as const;
const SIDES = [4, 6, 8, 10, 12, 20, 100];

function ownHabits(): Habits {
  const methods = (coreSetting("diceConfiguration") ?? {}) as Record<string, string | undefined>;
  return {
    veil: VEILS[rollMode()],
    manualDice: SIDES.filter((sides) => (methods[`d${sides}`] || methods.default) === "manual"),
  };
}

export function habitsOf(user: User | null | undefined): Habits {
  const habits = user?.flags[SYSTEM]?.habits;
  return habits && Array.isArray(habits.manualDice) ? habits : USUAL;
}

export async function publishHabits(): Promise<void> {
  const habits = ownHabits();
  if (!same(habits, habitsOf(game.user))) await game.user.setFlag(SYSTEM, "habits", habits);
}

export function senderOf(user: User): Sender {
  return { id: user.id!, isGM: user.isGM };
}

export function viewer(): Sender {
  return senderOf(game.user);
}

/** The GM can act for anyone, but is prompted only for those whose players are away. */
export function fallsToSeat(owners: readonly string[]): boolean {
  return game.user.isGM ? !owners.some((id) => game.users.get(id)?.active) : owners.includes(game.user.id!);
}
