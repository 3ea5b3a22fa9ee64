import { Refusal, say } from "../../core/text.ts";
import { type Fight, readFight } from "../../referee/fight.ts";
import { knowsOf } from "../../referee/sight.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { schoolOf } from "../settings.ts";
import { type Namer, unseen } from "../words.ts";
import { entrantOf } from "./entrants.ts";
import { viewer } from "./habits.ts";
import { isTooNew, ledgerOf } from "./ledger-flag.ts";

let fights = new WeakMap<Combat, Fight>();

/** Call whenever a document that a fight is read from may have changed. */
export function forgetFights(): void {
  fights = new WeakMap();
}

export async function fightOf(combat: Combat): Promise<Fight> {
  if (isTooNew(combat)) throw new Refusal(say("refusal.newerFormat"));
  const school = await schoolOf(rulesetNamed(ledgerOf(combat).ruleset));
  const ledger = ledgerOf(combat);
  if (ledger.ruleset !== school.ruleset.id) return fightOf(combat);
  let fight = fights.get(combat);
  if (!fight) {
    const entrants = combat.combatants.contents.flatMap((combatant) => entrantOf(combatant, school.ruleset) ?? []);
    fights.set(combat, (fight = readFight(combat.id!, school, ledger, entrants)));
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

export interface Part {
  readonly fight: Fight;
  readonly fighter: string;
}

/** The fight that an actor is in: one that waits on them if there is one, else one that is running, else any. */
export async function partOf(actor: Actor): Promise<Part | undefined> {
  const combatants = game.combats.contents.flatMap((combat) =>
    isTooNew(combat) ? [] : combat.combatants.filter((one) => one.actor?.uuid === actor.uuid),
  );
  const parts = await Promise.all(
    combatants.map(async (one) => ({ fight: await fightOf(one.parent!), fighter: one.id! })),
  );
  const urgency = ({ fight: { progress }, fighter }: Part): number => {
    const asked =
      progress?.want?.type !== "roll" && progress?.want?.questions.some((one) => one.fighter.id === fighter);
    return asked ? 2 : Number(progress !== undefined);
  };
  return parts.filter(({ fight, fighter }) => fight.entrants.has(fighter)).sort((a, b) => urgency(b) - urgency(a))[0];
}

export function namesIn({ entrants }: Fight): Namer {
  return (id) => {
    const entrant = entrants.get(id);
    return entrant && knowsOf(viewer(), entrant) ? entrant.name : unseen();
  };
}
