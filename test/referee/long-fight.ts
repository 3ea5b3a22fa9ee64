import { toAnswer } from "../../src/core/answer.ts";
import { seeded } from "../../src/core/random.ts";
import type { NeededInput } from "../../src/core/resume.ts";
import { isLegal, type Option, type Question } from "../../src/core/table.ts";
import { awaited } from "../../src/referee/awaited.ts";
import type { Entry } from "../../src/referee/card.ts";
import type { Fight } from "../../src/referee/fight.ts";
import { hashOf } from "../../src/referee/hash.ts";
import { momentOf } from "../../src/referee/ledger.ts";
import { Referee } from "../../src/referee/referee.ts";
import { RequestSender } from "../../src/referee/request-sender.ts";
import { LeaderElection } from "../../src/referee/leader-election.ts";
import { canUndo } from "../../src/referee/undo-history.ts";
import { type Message, readMessage, type SystemSocket } from "../../src/referee/socket.ts";
import type { Sender } from "../../src/referee/store.ts";
import { documentsFor, player, quiet } from "./documents.ts";

const FAILED = new Error("The write failed");

/** Time that passes only when asked to. */
class FakeClock {
  time = 0;
  #tasks: { at: number; task: () => void }[] = [];
  now = () => this.time;
  after = (milliseconds: number, task: () => void) => {
    const entry = { at: this.time + milliseconds, task };
    this.#tasks.splice(this.#tasks.findLastIndex(({ at }) => at <= entry.at) + 1, 0, entry);
    return () => void (this.#tasks = this.#tasks.filter((other) => other !== entry));
  };

  async runOut() {
    await quiet();
    for (let next; (next = this.#tasks.shift()); await quiet()) {
      this.time = next.at;
      next.task();
    }
  }
}

/**
 * Plays a long fight through the real leader election and request senders. What people choose depends only on the position. With a
 * `mishaps` seed every write fails once, requests are repeated, delayed and lost, clients reload and the GM changes.
 */
export async function longFight(ruleset: string, roles: Record<string, object>, exchanges: number, mishaps?: number) {
  const documents = await documentsFor(ruleset, roles);
  const fresh = structuredClone(Object.values(documents.snapshots).map(({ id, pools }) => ({ id, pools })));
  const luck = seeded(mishaps ?? 0);
  const chance = (share: number) => mishaps !== undefined && luck() < share;
  const timer = new FakeClock();
  const counts = { failed: 0, repeated: 0, delayed: 0, reloads: 0, handovers: 0, undos: 0 };
  const tabs = new Map<string, any>();
  let activeGM = "gm";
  let ids = 0;

  function load(name: string) {
    tabs.get(name)?.close();
    const sender = name.startsWith("gm") ? { id: name, isGM: true } : player(name);
    const listeners: any[] = [];
    let open = true;
    const clock = {
      now: timer.now,
      after: (wait: number, task: () => void) => timer.after(wait, () => open && task()),
    };
    const broadcast = (message: Message) => {
      for (const tab of tabs.values()) tab.hear(JSON.parse(JSON.stringify(message)), sender);
    };
    const systemSocket: SystemSocket = {
      newId: () => `id${ids++}`,
      listen: (listener) => void listeners.push(listener),
      send(message) {
        const mishap = (share: number) => ["request", "reply"].includes(message.type) && chance(share);
        if (!open || mishap(0.03)) return;
        const late = mishap(0.1);
        timer.after(late ? (counts.delayed++, luck() * 9000) : 5, () => broadcast(message));
        if (mishap(0.1)) timer.after((counts.repeated++, luck() * 9000), () => broadcast(message));
      },
    };
    const election = new LeaderElection(systemSocket, clock, {
      isEligible: () => open && name === activeGM,
      combats: () => ["combat"],
      load: async () => ({ Referee, storeFor: () => documents.store() }),
      handlers: new Map(),
      report(error) {
        if (error !== FAILED) throw error;
      },
    });
    tabs.set(name, {
      election,
      requestSender: new RequestSender(systemSocket, clock, () => true),
      hear(payload: unknown, from: Sender) {
        const message = readMessage(payload, from);
        if (message) for (const listener of listeners) listener(message, from);
      },
      close() {
        open = false;
        election.review();
      },
    });
    election.review();
  }

  const tried = new Set<string>();
  documents.write = (name, apply) =>
    new Promise((resolve, reject) => {
      const fails = mishaps !== undefined && !tried.has(name);
      tried.add(name);
      counts.failed += Number(fails);
      // Half of the failed writes do land, and only their acknowledgement is lost.
      const lands = !fails || chance(0.5);
      timer.after(10, () => {
        if (lands) apply();
        if (lands) for (const { election } of tabs.values()) election.wakeAll();
        if (fails) reject(FAILED);
        else resolve();
      });
      if (chance(0.02))
        timer.after(luck() * 20, () => (counts.reloads++, load([...tabs.keys()][Math.floor(luck() * tabs.size)]!)));
      if (chance(0.01)) timer.after(luck() * 20, handOver);
    });

  function handOver() {
    counts.handovers += 1;
    activeGM = activeGM === "gm" ? "gm2" : "gm";
    for (const { election } of tabs.values()) election.review();
  }

  const owners = Object.values(documents.snapshots).flatMap((snapshot) => snapshot.owners);
  for (const name of ["gm", "gm2", ...owners]) load(name);
  const clientOf = (fighter: string) => documents.snapshots[fighter].owners[0] ?? activeGM;
  // Whoever is refused or not heard sees that nothing has changed, and clicks again.
  const click = (client: string, body: object) =>
    void tabs
      .get(client)
      .requestSender.send("combat", body)
      .catch(() => {});

  function answerTo(fight: Fight, question: Question) {
    const random = seeded(fight.ledger.step.serial * 977 + fight.ledger.step.replies.length);
    const usual = fight.loadedRuleset.rules.policies.plain.answer(question, fight.progress!.bout, random);
    const fits = (one: Option) =>
      isLegal(one) && !one.subOptions && (!one.aimed || (usual.target && !question.targetRefusal?.(one, usual.target)));
    const options = question.options.filter(fits);
    const option = random() < 0.4 ? options[Math.floor(random() * options.length)] : undefined;
    return toAnswer(option ? { option, target: option.aimed ? usual.target : undefined } : usual);
  }

  const undone = new Set<number>();
  function play(fight: Fight) {
    const { ledger } = fight;
    const needed = fight.progress?.needed as Exclude<NeededInput, { type: "roll" }>;
    const [revision, moment] = [ledger.revision, momentOf(ledger)];
    const secret = (question: Question) => JSON.stringify({ answer: answerTo(fight, question), salt: moment });
    const [question] = awaited(fight);
    if (ledger.stage === "setup") return click(activeGM, { type: "begin", revision });
    if (revision % 37 === 0 && canUndo(ledger))
      return (undone.add(revision), click(activeGM, { type: "undo", revision }));
    if (!question) {
      for (const sealed of needed.questions.filter(({ fighter }) => ledger.step.seals[fighter.id]))
        click(clientOf(sealed.fighter.id), {
          type: "open",
          moment,
          fighter: sealed.fighter.id,
          secret: secret(sealed),
        });
      return;
    }
    const fighter = question.fighter.id;
    if (needed.type === "sealed")
      return click(clientOf(fighter), { type: "seal", moment, fighter, hash: hashOf(secret(question)) });
    if (clientOf(fighter) === activeGM && question.role === "action")
      return click(activeGM, { type: "autoPlay", order: "play", revision });
    click(clientOf(fighter), { type: "answer", moment, fighter, answer: answerTo(fight, question) });
  }

  const played = () => [...documents.cards.values()].flatMap(({ entries }) => entries).filter(isExchange).length;
  for (let stuck = 0, last = -1; played() < exchanges;) {
    await timer.runOut();
    const { ledger, over } = documents.fight();
    stuck = ledger.revision === last ? stuck + 1 : 0;
    last = ledger.revision;
    if (stuck > 20) throw new Error(`The fight is stuck at revision ${last}`);
    if (over) {
      // The GM heals everyone by hand, and it goes on.
      for (const { id, pools } of fresh) documents.snapshots[id] = { ...documents.snapshots[id], pools };
      tabs.get(activeGM).election.wakeAll();
    } else play(documents.fight());
    await timer.runOut();
  }
  const state = {
    ledger: { ...documents.fight().ledger, recent: undefined },
    fighters: Object.values(documents.snapshots).map(({ pools, appliedStamp, statuses }) => ({
      pools,
      appliedStamp,
      statuses,
    })),
    cards: [...documents.cards].sort(([a], [b]) => a.localeCompare(b)),
  };
  return { state, counts: { ...counts, undos: undone.size, writes: tried.size } };
}

function isExchange({ state, events }: Entry) {
  return state === "done" && events.some(({ type }) => type === "roll");
}
