import { momentOf } from "../../../referee/ledger.ts";
import { request } from "../../fight/connection.ts";
import { fightOf } from "../../fight/fights.ts";
import { choose } from "../../play/choose.ts";

/** Gives what a fight is waiting for: the first attack in a fighter's own phase, and the NPC's answer to all else. */
export async function playOnce(combat: Combat): Promise<void> {
  const fight = await fightOf(combat);
  const needed = fight.progress?.needed;
  const moment = momentOf(fight.ledger);
  if (!needed) return;
  if (needed.type === "roll") return request(fight.id, { type: "roll", moment, fighter: needed.fighter.id });
  const question = needed.questions[0]!;
  const foe = fight.start.fighters.find(({ team }) => team !== question.fighter.team);
  const attack = question.role === "action" && question.options.find(({ aimed, refusal }) => aimed && !refusal);
  if (attack) return choose(fight, question, attack.id, { target: foe?.id });
  return request(fight.id, { type: "delegate", moment, fighter: question.fighter.id });
}
