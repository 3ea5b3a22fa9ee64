import { newQueue } from "../../../core/queue.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { Refusal, say } from "../../../core/text.ts";
import { summaryOn } from "../../../features/record/fight-record.ts";
import { cardId } from "../../../referee/hash.ts";
import { same } from "../../../core/same.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { book, FINAL, pairIn, readyBouts, takeBack, winnerOf } from "../../../features/tournament/bracket.ts";
import { isDownAlready, type Player, playOut } from "../../../features/tournament/play-out.ts";
import { type Tournament, withEndings } from "../../../features/tournament/tournament.ts";
import { cardOn } from "../../card/card-flag.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { SYSTEM } from "../../system.ts";
import { paragraphs } from "../../ui/inert.ts";
import { attempted, t } from "../../words.ts";
import { openDuel } from "../duel/open-duel.ts";
import { storedTournament, storeTournament } from "./stored.ts";

/** A duel counts as soon as its summary is posted, even if the GM's client was lost before it could be booked. */
export function currentTournament(): Tournament | undefined {
  const stored = storedTournament();
  const summaryOf = (combat: string): ChatMessage | undefined => game.messages.get(cardId(combat, "summary"));
  return stored && withEndings(stored, (combat) => summaryOn(cardOn(summaryOf(combat)))?.ending);
}

export function actorIn({ entrants }: Tournament, entrant: number): Actor | undefined {
  return game.actors.get(entrants[entrant]!.actor);
}

export function nameIn(tournament: Tournament, entrant: number): string {
  return actorIn(tournament, entrant)?.name ?? tournament.entrants[entrant]!.name;
}

/** A bout whose combat was deleted is free to be fought again. */
export function duelIn({ bouts }: Tournament, bout: number): Combat | undefined {
  return game.combats.get(bouts[bout]?.combat ?? "");
}

/** The bouts that are ready, and that no player has a part in. */
export function npcBouts(tournament: Tournament): number[] {
  const isNpc = (actor: Actor | undefined): boolean => actor !== undefined && ownersOf(actor).length === 0;
  return readyBouts(tournament).filter(
    (bout) => !duelIn(tournament, bout) && pairIn(tournament, bout)!.every((one) => isNpc(actorIn(tournament, one))),
  );
}

async function announce(text: string, id = foundry.utils.randomID()): Promise<void> {
  const speaker = { alias: t("tournament.title") };
  const flags = { [SYSTEM]: { tournament: true } };
  await ChatMessage.create({ _id: id, content: paragraphs([text]), speaker, flags }, { keepId: true });
}

/** Deletes the duels that are no longer in the bracket, which would otherwise go on dealing wounds for nothing. */
async function closeDropped(before: Tournament | undefined, after: Tournament | undefined): Promise<void> {
  for (const [bout, { combat }] of Object.entries(before?.bouts ?? {}))
    if (combat && combat !== after?.bouts[Number(bout)]?.combat) await game.combats.get(combat)?.delete();
}

/** One change at a time, each on what the last one left. */
const inTurn = newQueue();

type Change = (tournament: Tournament) => Promise<Tournament> | Tournament;

async function revise(change: Change): Promise<void> {
  const [stored, current] = [storedTournament(), currentTournament()];
  if (!stored || !current) return;
  const changed = await change(current);
  if (same(changed, stored)) return;
  const [champion, previous] = [winnerOf(changed, FINAL), winnerOf(stored, FINAL)];
  const { name } = changed;
  const announcement = champion === undefined ? undefined : (stored.announcement ?? foundry.utils.randomID());
  await storeTournament({ ...changed, announcement });
  await closeDropped(current, changed);
  if (champion === previous) return;
  if (champion !== undefined)
    return announce(t("tournament.champion", { champion: nameIn(changed, champion), name }), announcement);
  await game.messages.get(stored.announcement ?? "")?.delete();
  await announce(t("tournament.reopened", { name }));
}

function amend(change: Change): Promise<void> {
  return inTurn(() => revise(change));
}

export function bookEndings(): Promise<void> {
  return amend((tournament) => tournament);
}

async function replaceWith(tournament: Tournament | undefined): Promise<void> {
  const before = currentTournament();
  await storeTournament(tournament);
  await closeDropped(before, tournament);
}

export function hold(tournament: Tournament): Promise<void> {
  return inTurn(async () => {
    await replaceWith(tournament);
    const fencers = tournament.entrants.map(({ name }) => name).join(", ");
    await announce(t("tournament.drawn", { name: tournament.name, fencers }));
  });
}

export function clear(): Promise<void> {
  return inTurn(() => replaceWith(undefined));
}

/** Throws a Refusal unless this entrant can fight. */
function playerOf(tournament: Tournament, loadedRuleset: LoadedRuleset, entrant: number): Player {
  const [actor, name] = [actorIn(tournament, entrant), nameIn(tournament, entrant)];
  if (!actor) throw new Refusal(say("tournament.refusal.gone", { name }));
  if (actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    throw new Refusal(say("tournament.refusal.dead", { name }));
  const model = fencerOf(actor);
  const policy = model.orders === "usual" || model.orders === "ask" ? "plain" : model.orders;
  const { ruleset } = loadedRuleset;
  const player = { entrant, fencer: model.toStats(ruleset), pools: model.poolsIn(ruleset), policy };
  if (isDownAlready(loadedRuleset, player)) throw new Refusal(say("tournament.refusal.down", { name }));
  return player;
}

/** Throws a Refusal unless the bout is waiting, and both can fight it. */
function playersIn(tournament: Tournament, loadedRuleset: LoadedRuleset, bout: number): Player[] {
  const pair = pairIn(tournament, bout);
  if (!pair || duelIn(tournament, bout)) throw new Refusal(say("tournament.refusal.stale"));
  return pair.map((entrant) => playerOf(tournament, loadedRuleset, entrant));
}

/** A bout that cannot be fought is told to the GM, and does not hold the others up. */
export function playBouts(among: (tournament: Tournament) => number[]): Promise<void> {
  return amend(async (given) => {
    const loadedRuleset = await loadWorldRuleset(rulesetNamed(given.ruleset));
    let tournament = given;
    for (const bout of among(given)) {
      await attempted(() => {
        const result = playOut(loadedRuleset, given.terms, playersIn(given, loadedRuleset, bout), Math.random);
        tournament = book(tournament, bout, { result });
      });
    }
    return tournament;
  });
}

/** The bracket is written first: a booking with no combat is harmless, and a duel that it did not know of would not count. */
export function openBout(bout: number): Promise<void> {
  return inTurn(async () => {
    const tournament = currentTournament();
    if (!tournament) return;
    const { ruleset, terms } = tournament;
    const players = playersIn(tournament, await loadWorldRuleset(rulesetNamed(ruleset)), bout);
    const [first, second] = players.map(({ entrant }) => actorIn(tournament, entrant)!);
    const id = foundry.utils.randomID();
    await revise((current) => book(current, bout, { combat: id }));
    await openDuel({ id, duellists: [first!, second!], ruleset, terms });
  });
}

export function award(bout: number, winner: number): Promise<void> {
  return amend(async (tournament) => {
    // A deleted actor is let through, or a bout between two of them could never be settled.
    if (actorIn(tournament, winner))
      playerOf(tournament, await loadWorldRuleset(rulesetNamed(tournament.ruleset)), winner);
    return book(tournament, bout, { result: { winner, how: "named" } });
  });
}

export function takeResultBack(bout: number): Promise<void> {
  return amend((tournament) => takeBack(tournament, bout));
}
