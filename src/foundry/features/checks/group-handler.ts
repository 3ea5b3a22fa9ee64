/** The referee's tab is the one writer of a group check's card, so that rolls that come together are all kept. */
import * as v from "valibot";
import { rateCheck, rollCheck } from "../../../core/checks.ts";
import { checkTotal, formulaOf } from "../../../core/dice.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { Refusal, say } from "../../../core/text.ts";
import { dueIn, type GroupCheck, withRoll } from "../../../features/checks/group-check.ts";
import { readAs } from "../../../referee/requests.ts";
import type { Sender } from "../../../referee/store.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { change } from "../../documents/writes.ts";
import { actorOf, personAt, speaksFor } from "../../play/people.ts";
import { type Played, rollAlone } from "../../play/practise.ts";
import { loadWorldRuleset } from "../../settings.ts";
import { groupCheckOn, messageOf, participantFor } from "./group-flag.ts";

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const RollRequestSchema = v.object({ card: v.string(), roller: index, round: index, total: v.number() });
export type RollRequest = v.InferOutput<typeof RollRequestSchema>;

async function rollFor(
  loadedRuleset: LoadedRuleset,
  group: GroupCheck,
  roller: number,
  user: User,
  total?: number,
): Promise<[GroupCheck, Played]> {
  const { checks } = loadedRuleset.rules;
  const { uuid, check } = group.rollers[roller]!;
  const person = personAt(uuid);
  if (!person) throw new Refusal(say("check.refusal.gone"));
  total ??= (await new Roll(formulaOf(checks.dice)).evaluate({ allowInteractive: false })).total;
  checkTotal(checks.dice, total);
  const played = await rollAlone(
    loadedRuleset,
    actorOf(person),
    (_bout, fighter, table) => void rollCheck(checks, table, rateCheck(checks, fighter, check)),
    total,
  );
  const event = played.events.find((one) => one.type === "roll")!;
  const rolled = { event, rank: checks.rank(total, event.rating!.total) };
  return [withRoll(group, roller, participantFor(person, user), rolled), played];
}

/** In a contest, a side with no player rolls as soon as the other has. */
export async function handleRoll(_id: string, sender: Sender, body: unknown): Promise<void> {
  const { card, roller, round, total } = readAs(RollRequestSchema, body);
  const message = game.messages.get(card);
  const before = groupCheckOn(message);
  if (!before?.rollers[roller]) throw new Refusal(say("check.refusal.gone"));
  const user = game.users.get(sender.id)!;
  if (!speaksFor(user, before.rollers[roller])) throw new Refusal(say("refusal.notYours"));
  if (before.rollers[roller].rolls.length !== round || !dueIn(before).includes(roller))
    throw new Refusal(say("check.refusal.rolled"));
  const loadedRuleset = await loadWorldRuleset(rulesetNamed(before.ruleset));
  const author = message!.author!;
  const steps = [await rollFor(loadedRuleset, before, roller, user.isGM ? user : author, total)];
  const other = before.wins === undefined ? undefined : before.rollers[1 - roller];
  if (other?.owners.length === 0 && other.rolls.length === round)
    steps.push(await rollFor(loadedRuleset, steps[0]![0], 1 - roller, author));
  await change(message!, messageOf(steps.at(-1)![0]));
  for (const [, played] of steps) await played.save();
}
