import type { Ledger } from "../../../referee/ledger.ts";
import { diceSettled } from "../../fight/dice-3d.ts";
import { cue } from "./cue.ts";

/** Plays out what one commit has brought about. Nothing waits for it. */
export async function showCommit(combat: Combat, ledger: Ledger, isNewRound: boolean): Promise<void> {
  const { outbox, thrown, resolved } = ledger;
  const isUndo = outbox.cards.some(({ entry }) => entry.state === "undone");
  if (isUndo || !(resolved || isNewRound || thrown.length + outbox.cards.length > 0)) return;
  await diceSettled();
  await cue(combat, ledger);
}
