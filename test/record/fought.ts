import { seeded, throwDice } from "../../src/core/random.ts";
import { createFighter } from "../../src/core/ruleset.ts";
import { isLegal } from "../../src/core/table.ts";
import { duelFeatureFor } from "../../src/features/duel/feature.ts";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { awaited } from "../../src/referee/awaited.ts";
import { snapshotWith } from "../../src/referee/changed-effects.ts";
import { runCommand } from "../../src/referee/commands.ts";
import { readFight } from "../../src/referee/fight.ts";
import { freshLedger, nextRevision } from "../../src/referee/ledger.ts";
import { statsBefore } from "../../src/core/gear-changes.ts";
import { drain } from "../../src/referee/outbox.ts";
import { advance } from "../../src/referee/play.ts";
import { answerBy, replyTo, withReplies } from "../../src/referee/replies.ts";
import { nextUnprompted } from "../../src/referee/unprompted.ts";

export const GM = { id: "gm", isGM: true };

const SNAPSHOT = {
  appliedStamp: 0,
  place: null,
  hidden: false,
  defeated: false,
  owners: [],
  orders: null,
  spars: false,
};

/** A fight through the referee's own steps, with its documents in memory. `cast` is by fighter id. */
export function fightIn(loadedRuleset, cast, { seed = 1, terms = undefined as any } = {}) {
  const random = seeded(seed);
  const cards = new Map<string, any>();
  const snapshots = new Map<string, any>();
  const join = (id, role) => {
    const { pools } = createFighter(loadedRuleset, id, "", role.stats);
    const team = snapshots.size === 0 ? "players" : "foes";
    const rollPreferences = { rollVisibility: "public", manualDice: [], statuses: [] };
    snapshots.set(id, { ...SNAPSHOT, ...rollPreferences, id, name: id, actor: id, team, pools, ...role });
  };
  for (const [id, role] of Object.entries(cast)) join(id, role);
  const duellists = Object.keys(cast);
  const judge = { name: "Osric", owners: ["judge-player"] };
  const agreed = { place: "", time: "", seconds: [], blade: null, first: duellists[0], armourAside: false };
  let ledger: any = {
    ...freshLedger(loadedRuleset.ruleset.id),
    agreement: terms && { ...agreed, terms, duellists, judge },
  };

  const read = () => readFight("combat", loadedRuleset, ledger, [...snapshots.values()], duelFeatureFor(ledger));
  const edit = (id, changes) => void snapshots.set(id, { ...snapshots.get(id), ...changes });
  const store: any = {
    random,
    roll: async (dice) => ({ total: throwDice(dice, random), record: "" }),
    card: (id) => cards.get(id),
    post: async (id, card) => void cards.set(id, JSON.parse(JSON.stringify(card))),
    applyPools: async (id, pools, appliedStamp) =>
      edit(id, { pools: { ...snapshots.get(id).pools, ...pools }, appliedStamp }),
    move: async (moves) => Object.entries<any>(moves).forEach(([id, { to }]) => edit(id, { place: to })),
    changeGear: async (id, changes) => {
      const reversed = changes.map((one) => ({ ...one, from: one.to }));
      edit(id, { stats: statsBefore(snapshots.get(id).stats, reversed) });
    },
    changeEffects: async (id, changes) => edit(id, snapshotWith(loadedRuleset, snapshots.get(id), changes)),
    setStatus: async () => {},
    close: async () => {},
  };
  const commit = async (next) => {
    for (; next; next = await nextUnprompted(read(), store, new Map())) {
      ledger = JSON.parse(JSON.stringify(next));
      await drain(read(), store);
    }
  };
  const command = async (body) =>
    commit(await runCommand(read(), store, nextRevision(ledger), GM, { ...body, revision: ledger.revision }));

  /** Gives one answer to each open question: by `answerTo` if that has one, else by the plain policy. */
  const answer = async (answerTo: any = () => undefined) => {
    const fight = read();
    const { bout, needed }: any = fight.progress;
    if (awaited(fight).length === 0) throw new Error("Nobody is asked");
    const replies = needed.questions.map((question) =>
      replyTo(question, answerTo(question, bout) ?? answerBy(fight, store, bout, question, { policy: "plain" })),
    );
    await commit(
      await advance(fight, store, withReplies(nextRevision(ledger), replies, { undoPoint: true }), new Map()),
    );
  };

  /** Plays this many exchanges, or to the end. */
  const play = async (exchanges = 400, answerTo?) => {
    const last = ledger.board.exchanges + exchanges;
    while (read().progress && ledger.board.exchanges < last) await answer(answerTo);
  };

  const finish = async () => {
    await command({ type: "finish", restore: false });
    return fightRecordOf("combat", [...cards.values()])!;
  };
  return { cards, snapshots, read, join, edit, command, answer, play, finish, random };
}

/** Any legal answer among the options that `allowed` lets through. */
export function atRandom(random, allowed: any = () => true) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  return (question, bout) => {
    const targets = (option) => bout.fighters.filter((one) => !question.targetRefusal?.(option, one));
    const usable = (option) => isLegal(option) && allowed(option) && (!option.aimed || targets(option).length > 0);
    const option = pick(question.options.filter(usable));
    const dials = (option.subOptions ?? []).map((subOption) => [
      subOption.id,
      pick(subOption.options.filter(isLegal)).id,
    ]);
    const target = option.aimed ? pick(targets(option)).id : undefined;
    return { option: option.id, target, dials: Object.fromEntries(dials) };
  };
}
