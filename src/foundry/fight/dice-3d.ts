import type { Throw } from "../../referee/ledger.ts";
import { seesRoll } from "../../referee/visibility.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { settledWithin } from "../pause.ts";
import { snapshotOf } from "./snapshots.ts";
import { viewer } from "./users.ts";
import { ledgerOf } from "./ledger-flag.ts";

/** The one call that we make to Dice So Nice. */
interface Dice3D {
  showForRoll(
    roll: object,
    user: User,
    synchronize: boolean,
    users?: null,
    blind?: false,
    message?: null,
    speaker?: object,
  ): Promise<unknown>;
}

/** In milliseconds. */
const LONGEST_ROLL = 10_000;

const shown = new WeakMap<Combat, number>();
let rolling: Promise<unknown> | undefined;

export function areDiceRolling(): boolean {
  return rolling !== undefined;
}

/** Whatever shows a result awaits this first. It is already settled on a client without 3D dice. */
export async function diceSettled(): Promise<void> {
  while (rolling) await rolling;
}

function animate(dice3d: Dice3D, combat: Combat, { fighter, against, record }: Throw): Promise<unknown> | undefined {
  const ruleset = rulesetNamed(ledgerOf(combat).ruleset);
  const [roller, foe] = [fighter, against].map((id) => {
    const combatant = combat.combatants.get(id ?? "");
    return combatant && snapshotOf(combatant, ruleset);
  });
  if (!roller || !seesRoll(viewer(), roller, foe)) return undefined;
  const owner = game.users.get(roller.owners[0] ?? "") ?? game.users.activeGM ?? game.user;
  const { actorId, tokenId, sceneId } = combat.combatants.get(fighter)!;
  // The speaker is how the module knows an NPC's dice, which a GM can have it hide.
  const speaker = { actor: actorId, token: tokenId, scene: sceneId, alias: roller.name };
  // A fault in the module must not cut the combat's update short.
  return new Promise((resolve) =>
    resolve(
      dice3d.showForRoll(Roll.fromData(JSON.parse(record) as Roll.Data), owner, false, null, false, null, speaker),
    ),
  );
}

/** Each client throws the dice of a new revision for itself, and only it waits for them. */
export function showDice(combat: Combat): void {
  const { dice3d } = game as { dice3d?: Dice3D };
  const { revision, thrown } = ledgerOf(combat);
  if (!dice3d || shown.get(combat) === revision) return;
  shown.set(combat, revision);
  const animations = thrown.flatMap((dice) => animate(dice3d, combat, dice) ?? []);
  if (animations.length === 0) return;
  const landed = settledWithin(LONGEST_ROLL, [rolling, ...animations]).then(() => {
    if (rolling === landed) rolling = undefined;
  });
  rolling = landed;
}

/** Throws a roll that no message carries, and waits for it to land. */
export async function throwOwnDice(roll: Roll, forEveryone: boolean): Promise<void> {
  const { dice3d } = game as { dice3d?: Dice3D };
  if (!dice3d) return;
  const thrown = new Promise((resolve) => resolve(dice3d.showForRoll(roll, game.user, forEveryone)));
  await settledWithin(LONGEST_ROLL, [thrown]);
}
