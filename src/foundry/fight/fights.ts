import { Refusal, say } from "../../core/text.ts";
import { duelFeatureFor } from "../../features/duel/feature.ts";
import { type Fight, readFight } from "../../referee/fight.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { loadWorldRuleset } from "../settings.ts";
import { type Namer, unseen } from "../words.ts";
import { snapshotOf } from "./snapshots.ts";
import { viewer } from "./users.ts";
import { isTooNew, ledgerOf } from "./ledger-flag.ts";

let fights = new WeakMap<Combat, Fight>();

/** Call whenever a document that a fight is read from may have changed. */
export function forgetFights(): void {
  fights = new WeakMap();
}

export async function fightOf(combat: Combat): Promise<Fight> {
  if (isTooNew(combat)) throw new Refusal(say("refusal.newerFormat"));
  const loadedRuleset = await loadWorldRuleset(rulesetNamed(ledgerOf(combat).ruleset));
  const ledger = ledgerOf(combat);
  if (ledger.ruleset !== loadedRuleset.ruleset.id) return fightOf(combat);
  let fight = fights.get(combat);
  if (!fight) {
    const snapshots = combat.combatants.contents.flatMap(
      (combatant) => snapshotOf(combatant, loadedRuleset.ruleset) ?? [],
    );
    fights.set(combat, (fight = readFight(combat.id!, loadedRuleset, ledger, snapshots, duelFeatureFor(ledger))));
  }
  return fight;
}

export async function fightById(id: string | undefined): Promise<Fight | undefined> {
  const combat = game.combats.get(id ?? "");
  return combat && !isTooNew(combat) ? fightOf(combat) : undefined;
}

export function runningFights(): Promise<Fight[]> {
  return Promise.all(game.combats.filter((combat) => ledgerOf(combat).stage === "fight").map(fightOf));
}

export function combatantOf(fight: Fight, fighter: string): Combatant | undefined {
  return game.combats.get(fight.id)?.combatants.get(fighter);
}

export interface FighterInFight {
  readonly fight: Fight;
  readonly fighter: string;
}

/** The fight that an actor is in: one that waits on them if there is one, else one that is running, else any. */
export async function fighterFor(actor: Actor): Promise<FighterInFight | undefined> {
  const combatants = game.combats.contents.flatMap((combat) =>
    isTooNew(combat) ? [] : combat.combatants.filter((one) => one.actor?.uuid === actor.uuid),
  );
  const candidates = await Promise.all(
    combatants.map(async (one) => ({ fight: await fightOf(one.parent!), fighter: one.id! })),
  );
  const urgency = ({ fight: { progress }, fighter }: FighterInFight): number => {
    const asked =
      progress?.needed?.type !== "roll" && progress?.needed?.questions.some((one) => one.fighter.id === fighter);
    return asked ? 2 : Number(progress !== undefined);
  };
  return candidates
    .filter(({ fight, fighter }) => fight.snapshots.has(fighter))
    .sort((a, b) => urgency(b) - urgency(a))[0];
}

export function namesIn({ snapshots }: Fight): Namer {
  return (id) => {
    const snapshot = snapshots.get(id);
    return snapshot && knowsOf(viewer(), snapshot) ? snapshot.name : unseen();
  };
}
