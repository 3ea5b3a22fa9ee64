import { awaited } from "../../src/referee/awaited.ts";
import { hashOf } from "../../src/referee/hash.ts";
import { type Ledger, momentOf } from "../../src/referee/ledger.ts";
import { Referee } from "../../src/referee/referee.ts";
import { eventsSeen } from "../../src/referee/visibility.ts";
import { inEnglish } from "../../tools/english.ts";
import { atRandom } from "../record/fought.ts";
import { documentsFor, GM, quiet } from "./documents.ts";

/** A referee over documents in memory, with no socket and no clock. */
export async function refereed(...plan: Parameters<typeof documentsFor>) {
  const documents = await documentsFor(...plan);
  const faults: unknown[] = [];
  /** What the GM has been told of writes that were skipped. */
  const skipped: string[] = [];
  const store = documents.store();
  let latest: Ledger | undefined;
  const commit = (ledger: Ledger) => store.commit((latest = ledger));
  const referee = new Referee({ ...store, commit }, { now: () => 0, after: () => () => {} }, (fault: any) =>
    fault.reason ? skipped.push(inEnglish(fault.reason)) : faults.push(fault),
  );
  let sent = 0;

  /** Gives the key of the refusal, if there is one. */
  async function send(sender, body, id = `sent ${sent++}`): Promise<string | undefined> {
    const refusal = await referee.handle(id, sender, body).catch((error) => {
      if (!error.reason) throw error;
      return error.reason.key;
    });
    await quiet();
    if (faults.length > 0) throw faults[0];
    return refusal;
  }
  const command = (body, sender = GM) => send(sender, { ...body, revision: documents.fight().ledger.revision });
  const answer = (fighter, option, more = {}, sender = GM) =>
    send(sender, { type: "answer", fighter, moment: momentOf(documents.fight().ledger), answer: { option, ...more } });
  /** All the sentences that a viewer can read in the chat. */
  const told = (viewer) =>
    [...documents.cards.values()]
      .flatMap(({ entries }) => entries.flatMap((entry) => eventsSeen(viewer, entry)))
      .flatMap((event) => (event.type === "line" ? inEnglish(event.text) : []))
      .join(" ");
  const snapshot = () => JSON.stringify([documents.ledger, documents.snapshots, [...documents.cards]]);
  const hp = (fighter) => documents.snapshots[fighter].pools.hp;
  return { documents, referee, send, command, answer, told, snapshot, hp, skipped, committed: () => latest! };
}

/** Gives any legal answer to each open question, and returns the refusals. */
export async function answerAtRandom(
  { documents, send }: Awaited<ReturnType<typeof refereed>>,
  random: () => number,
  more = {},
) {
  const fight = documents.fight();
  const { bout, needed } = fight.progress!;
  const moment = momentOf(fight.ledger);
  const answers = awaited(fight).map((question) => [question.fighter.id, atRandom(random)(question, bout)] as const);
  if (needed!.type === "choice")
    return [
      await send(GM, { type: "answer", moment, fighter: answers[0]![0], answer: { ...answers[0]![1], ...more } }),
    ];
  const secrets: [string, string][] = [];
  const refusals = [];
  for (const [fighter, answer] of answers) {
    // NPCs choose by themselves once somebody has.
    if (!awaited(documents.fight()).some((question) => question.fighter.id === fighter)) continue;
    secrets.push([fighter, JSON.stringify({ answer: { ...answer, ...more }, salt: random() })]);
    refusals.push(await send(GM, { type: "seal", moment, fighter, hash: hashOf(secrets.at(-1)![1]) }));
  }
  for (const [fighter, secret] of secrets) refusals.push(await send(GM, { type: "open", moment, fighter, secret }));
  return refusals;
}

/** The GM locks in a secret choice for everyone who is asked, and then opens them all. */
export async function sealAll({ documents, send }, answerOf: (fighter: any) => object): Promise<void> {
  const moment = momentOf(documents.fight().ledger);
  const secrets = awaited(documents.fight()).map(({ fighter }) => [
    fighter.id,
    JSON.stringify({ answer: answerOf(fighter) }),
  ]);
  for (const [fighter, secret] of secrets) await send(GM, { type: "seal", moment, fighter, hash: hashOf(secret!) });
  for (const [fighter, secret] of secrets) await send(GM, { type: "open", moment, fighter, secret });
}
