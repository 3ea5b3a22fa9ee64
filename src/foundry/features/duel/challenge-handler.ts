import { readValues } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import { need } from "../../../features/duel/state.ts";
import {
  afterMove,
  type Challenge,
  CHALLENGE_FIELDS,
  checkParts,
  duellistOn,
  firstToPick,
  type Move,
  moverOf,
  type ChallengeRequest,
  ChallengeRequestSchema,
  type Side,
} from "../../../features/duel/challenge.ts";
import { cardId } from "../../../referee/hash.ts";
import { FORMAT } from "../../../referee/ledger.ts";
import { readAs } from "../../../referee/requests.ts";
import type { Sender } from "../../../referee/store.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { change } from "../../documents/writes.ts";
import { command } from "../../fight/connection.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { speaksFor } from "../../play/people.ts";
import { bladesFor } from "./blades.ts";
import { challengeOn, isWaiting, postChallenge } from "./challenge-flag.ts";
import { combatantFor, openDuel } from "./open-duel.ts";
import { attendant, partyNamed, personOf } from "./people.ts";

/** Unanswered challenges from one fencer. */
const MOST_OPEN = 20;

type Issue = Extract<ChallengeRequest, { type: "issue" }>;

async function issue(id: string, user: User, request: Issue): Promise<void> {
  const card = cardId("challenge", id);
  if (game.messages.has(card)) return;
  const named = (uuid: string | null): Challenge["judge"] => (uuid === null ? null : partyNamed(user, uuid));
  const challenge: Challenge = {
    format: FORMAT,
    state: "open",
    ruleset: request.ruleset,
    values: readValues(CHALLENGE_FIELDS, request.values),
    parties: [partyNamed(user, request.parties[0]), partyNamed(user, request.parties[1])],
    seconds: [named(request.second), null],
    stoodIn: [],
    judge: named(request.judge),
  };
  if (!speaksFor(user, challenge.parties[0])) throw new Refusal(say("refusal.notYours"));
  if (!RULESETS.some(({ id: known }) => known === challenge.ruleset)) throw new Refusal(say("refusal.noRuleset"));
  checkParts(challenge);
  const open = game.messages.contents
    .map(challengeOn)
    .filter((other) => other?.state === "open" && other.parties[0].uuid === request.parties[0]);
  if (open.length >= MOST_OPEN) throw new Refusal(say("duel.refusal.tooMany", { most: MOST_OPEN }));
  await postChallenge(card, challenge);
}

async function standIn(combat: Combat, challenge: Challenge, side: Side): Promise<void> {
  const fighter = ledgerOf(combat).agreement!.duellists[side];
  const combatant = combat.combatants.get(fighter);
  need(combatant, "gone");
  await change(combatant, combatantFor(personOf(duellistOn(challenge, side))));
  await command(combat, {
    type: "feature",
    action: { type: "standIn", fighter, absent: challenge.parties[side].name },
  });
}

/** The combat changes before the card does, so a request that is cut short can be sent again. */
async function answer(user: User, request: Exclude<ChallengeRequest, Issue>): Promise<void> {
  const { card } = request;
  const before = challengeOn(game.messages.get(card));
  need(before, "noChallenge");
  const accepts = request.type === "accept";
  const blades = accepts && request.blade !== null ? await bladesFor(before.ruleset) : undefined;
  const blade = accepts ? blades?.find(({ id }) => id === request.blade) : undefined;
  need(blade ?? !blades, "noBlade");
  const move: Move = accepts
    ? {
        type: "accept",
        blade: blade?.name,
        bladeKey: blade?.key,
        second: request.second === null ? null : partyNamed(user, request.second),
      }
    : request;
  const mover = moverOf(before, move, isWaiting(card));
  need(mover, "answered");
  if (!speaksFor(user, mover)) throw new Refusal(say("refusal.notYours"));
  const challenge = afterMove(before, move);
  checkParts(challenge);
  const { ruleset, values, parties, seconds, judge } = challenge;
  const combat = game.combats.get(card);
  if (move.type === "withdraw") await combat?.delete();
  if (move.type === "standIn") await standIn(combat!, challenge, move.side);
  if (accepts && !combat) {
    await openDuel({
      id: card,
      ruleset,
      duellists: [personOf(parties[0]), personOf(parties[1])],
      terms: { terms: values.terms, touches: values.touches },
      place: values.place,
      time: values.time,
      seconds: seconds.map(attendant),
      judge: attendant(judge),
      blade: blade ?? null,
      first: firstToPick(values),
      armourAside: values.armourAside,
    });
  }
  await postChallenge(card, challenge);
}

export function handleChallengeRequest(id: string, sender: Sender, body: unknown): Promise<void> {
  const request = readAs(ChallengeRequestSchema, body);
  const user = game.users.get(sender.id)!;
  return request.type === "issue" ? issue(id, user, request) : answer(user, request);
}
