import * as v from "valibot";
import { same } from "../../core/same.ts";
import type { Sender, RollVisibility } from "../../referee/store.ts";
import { number, rollVisibility } from "../../stored/common.ts";
import { readData, shape } from "../../stored/read.ts";
import { SYSTEM } from "../system.ts";
import { coreSetting, rollMode } from "../version.ts";

/** How a user rolls. Core keeps this in their browser, so each client publishes it for the referee. */
export interface RollPreferences {
  readonly rollVisibility: RollVisibility;
  readonly manualDice: readonly number[];
}

const USUAL: RollPreferences = { rollVisibility: "public", manualDice: [] };
const VISIBILITY_BY_MODE = { public: "public", gm: "private", self: "private", blind: "blind" } as const;
const SIDES = [4, 6, 8, 10, 12, 20, 100];

function ownRollPreferences(): RollPreferences {
  const methods = (coreSetting("diceConfiguration") ?? {}) as Record<string, string | undefined>;
  return {
    rollVisibility: VISIBILITY_BY_MODE[rollMode()],
    manualDice: SIDES.filter((sides) => (methods[`d${sides}`] || methods.default) === "manual"),
  };
}

const RollPreferencesSchema = shape<RollPreferences>({ rollVisibility, manualDice: v.array(number) });

/** It is only a copy of what the user's browser knows, so a damaged one is no loss. */
function publishedBy(user: User | null | undefined): RollPreferences {
  const stored = user?.flags[SYSTEM]?.rollPreferences;
  return (stored && readData(RollPreferencesSchema, stored).value) || USUAL;
}

/** Core keeps a user's choice of typed dice after they lose the permission, and ignores it. */
export function rollPreferencesOf(user: User | null | undefined): RollPreferences {
  const published = publishedBy(user);
  const isRefused = published.manualDice.length > 0 && !user?.hasPermission("MANUAL_ROLLS");
  return isRefused ? { ...published, manualDice: [] } : published;
}

export async function publishRollPreferences(): Promise<void> {
  const rollPreferences = ownRollPreferences();
  if (!same(rollPreferences, publishedBy(game.user)))
    await game.user.setFlag(SYSTEM, "rollPreferences", rollPreferences);
}

export function senderOf(user: User): Sender {
  return { id: user.id!, isGM: user.isGM };
}

export function isActiveGM(): boolean {
  return game.users.activeGM?.id === game.user.id;
}

export function gameMasterIds(): string[] {
  return game.users.filter(({ isGM }) => isGM).map(({ id }) => id!);
}

export function viewer(): Sender {
  return senderOf(game.user);
}

/** The GM can act for anyone, but is prompted only for those whose players are away. */
export function isPromptedHere(owners: readonly string[]): boolean {
  return game.user.isGM ? !owners.some((id) => game.users.get(id)?.active) : owners.includes(game.user.id!);
}
