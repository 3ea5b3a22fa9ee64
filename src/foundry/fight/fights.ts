import { Refusal, say, type Text } from "../../core/text.ts";
import { type Fight, readFight } from "../../referee/fight.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { tryReading } from "../../stored/read.ts";
import { onMap } from "../map/scene-map.ts";
import { onUse } from "../on-use.ts";
import { isSelected } from "../play/token-of.ts";
import { reinstate, setAside } from "../set-aside.ts";
import { loadWorldRuleset } from "../settings.ts";
import { type Namer, unseen } from "../words.ts";
import { snapshotOf } from "./snapshots.ts";
import { viewer } from "./users.ts";
import { isDamaged, isTooNew, ledgerOf, ledgerStorage } from "./ledger-flag.ts";

let fights = new WeakMap<Combat, Fight>();
let unplayable = new WeakSet<Combat>();

/** Call whenever a document that a fight is read from may have changed. */
export function forgetFights(): void {
  fights = new WeakMap();
  unplayable = new WeakSet();
}

/** Why a combat has no fight, if that is known. */
export function whyUnreadable(combat: Combat): Text | undefined {
  if (isTooNew(combat)) return say("refusal.newerFormat");
  return isDamaged(combat) || unplayable.has(combat) ? say("damage.refusal.combat") : undefined;
}

const loadDuels = onUse(() => import("../../features/duel/feature.ts"));

/** Rejects with a Refusal if the combat cannot be read. */
export async function fightOf(combat: Combat): Promise<Fight> {
  const { ruleset, agreement } = ledgerOf(combat);
  const [loadedRuleset, duels] = await Promise.all([loadWorldRuleset(rulesetNamed(ruleset)), agreement && loadDuels()]);
  const ledger = ledgerOf(combat);
  if (ledger.ruleset !== ruleset || (ledger.agreement && !duels)) return fightOf(combat);
  if (!fights.has(combat) && !whyUnreadable(combat)) {
    const snapshots = combat.combatants.contents.flatMap(
      (combatant) => snapshotOf(combatant, loadedRuleset.ruleset) ?? [],
    );
    // Only the rules can tell that their own state makes no sense.
    const { value, damage } = tryReading(() =>
      readFight(combat.id!, loadedRuleset, ledger, onMap(combat, snapshots), duels?.duelFeatureFor(ledger)),
    );
    if (value) {
      fights.set(combat, value);
      reinstate(ledgerStorage(combat).id);
    } else {
      unplayable.add(combat);
      setAside(ledgerStorage(combat), damage!);
    }
  }
  const refusal = whyUnreadable(combat);
  if (refusal) throw new Refusal(refusal);
  return fights.get(combat)!;
}

export async function fightById(id: string | null | undefined): Promise<Fight | undefined> {
  const combat = game.combats.get(id ?? "");
  try {
    return combat && (await fightOf(combat));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function readable(combats: readonly Combat[]): Promise<Fight[]> {
  return (await Promise.all(combats.map(({ id }) => fightById(id)))).flatMap((fight) => fight ?? []);
}

export function runningFights(): Promise<Fight[]> {
  return readable(game.combats.filter((combat) => ledgerOf(combat).stage === "fight"));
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
  const isTheirs = (combatant: Combatant): boolean => combatant.actor?.uuid === actor.uuid;
  const candidates = (await readable(game.combats.filter(({ combatants }) => combatants.some(isTheirs)))).flatMap(
    (fight) =>
      [...fight.snapshots.values()].flatMap(({ id, actor: uuid }) =>
        uuid === actor.uuid ? { fight, fighter: id } : [],
      ),
  );
  const urgency = ({ fight: { progress }, fighter }: FighterInFight): number => {
    const asked =
      progress?.needed?.type !== "roll" && progress?.needed?.questions.some((one) => one.fighter.id === fighter);
    return asked ? 2 : Number(progress !== undefined);
  };
  const selected = ({ fight, fighter }: FighterInFight): number =>
    Number(isSelected(combatantOf(fight, fighter)?.token));
  return candidates.sort((a, b) => urgency(b) - urgency(a) || selected(b) - selected(a))[0];
}

export function namesIn({ snapshots }: Fight): Namer {
  return (id) => {
    const snapshot = snapshots.get(id);
    return snapshot && knowsOf(viewer(), snapshot) ? snapshot.name : unseen();
  };
}
