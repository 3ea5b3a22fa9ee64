import { command } from "../../fight/connection.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { statusesOn } from "../../statuses.ts";
import { SYSTEM } from "../../system.ts";
import { isScratch, leftovers, SCRATCH_TYPES } from "./leftovers.ts";
import { until, within } from "./waiting.ts";

const WAIT = 5000;
/** A fight's cards are made by the referee, perhaps in another browser, so they are known by their combat's id. */
const COMBAT_PREFIX = "selfCheck";

export function newCombatId(): string {
  return COMBAT_PREFIX + foundry.utils.randomID().slice(COMBAT_PREFIX.length);
}

function isScratchCard({ flags }: ChatMessage): boolean {
  const stored: unknown[] = Object.values(flags[SYSTEM] ?? {});
  return stored.some((json) => typeof json === "string" && json.includes(`"combat":"${COMBAT_PREFIX}`));
}

/** The referee goes on writing to a fight's cards and actors for a moment, so they must outlast it. */
async function endFights(): Promise<void> {
  const fights = game.combats.filter((combat) => isScratch(combat) && ledgerOf(combat).stage !== "setup");
  const actors = fights.flatMap(({ combatants }) => combatants.contents.flatMap(({ actor }) => actor ?? []));
  for (const combat of fights) await within("finish", command(combat, { type: "finish", restore: false }), WAIT);
  const isSettled = (): boolean =>
    !fights.some(({ id }) => game.combats.has(id!)) && actors.every((actor) => statusesOn(actor).length === 0);
  await until("finish", isSettled, WAIT);
}

/** Deletes every document that a self-check made, in this run or in one that was cut off. Returns what went wrong. */
export async function deleteLeftovers(): Promise<unknown[]> {
  const errors: unknown[] = [];
  // A fight that will not end is deleted all the same.
  await endFights().catch(() => {});
  for (const type of SCRATCH_TYPES) {
    const cards = type === "ChatMessage" ? game.messages.filter(isScratchCard) : [];
    for (const document of [...leftovers(type), ...cards])
      await within(document.uuid, document.delete(), WAIT).catch((error: unknown) => errors.push(error));
  }
  return errors;
}
