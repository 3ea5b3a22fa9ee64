import { expect, test } from "vitest";
import { awaited } from "../../src/referee/awaited.ts";
import { TICK } from "../../src/referee/freeze-watch.ts";
import { LeaderElection } from "../../src/referee/leader-election.ts";
import { momentOf } from "../../src/referee/ledger.ts";
import { Referee } from "../../src/referee/referee.ts";
import { RequestSender } from "../../src/referee/request-sender.ts";
import { readMessage } from "../../src/referee/socket.ts";
import { documentsFor, quiet } from "./documents.ts";

/** Tabs around one duel. A frozen tab runs nothing, and afterwards gets all that it missed, in order. */
async function tabsAround(...names: string[]) {
  const documents = await documentsFor("tempo", {
    a: { from: "fortinbras", team: "players", owners: ["ann"] },
    b: { from: "gildenstern", owners: ["ann"] },
  });
  const tabs = new Map<string, any>();
  const [commits, errors]: string[][] = [[], []];
  let timers: { at: number; tab: any; task: () => void }[] = [];
  let [now, ids] = [0, 0];

  function open(name: string) {
    const sender = { id: name, isGM: name.startsWith("gm") };
    const tab: any = { frozen: false, listeners: [], delays: 0 };
    const after = (wait, task, at = tab) => {
      const timer = { at: now + wait, tab: at, task };
      timers.push(timer);
      return () => void (timers = timers.filter((other) => other !== timer));
    };
    const socket = {
      newId: () => `id${ids++}`,
      listen: (listener) => void tab.listeners.push(listener),
      send(sent) {
        const message = readMessage(JSON.parse(JSON.stringify(sent)), sender);
        for (const to of message ? tabs.values() : [])
          after(5, () => to.listeners.forEach((listener) => listener(message, sender)), to);
      },
    };
    const clock = { now: () => now, after };
    const storeFor = () => {
      const store = documents.store();
      return { ...store, commit: (...args: [any]) => (commits.push(name), store.commit(...args)) };
    };
    tab.election = new LeaderElection(socket, clock, {
      isEligible: () => name === "gm" || name === "gm's new tab",
      isGM: () => sender.isGM,
      combats: () => ["combat"],
      load: async () => ({ Referee, storeFor }),
      handlers: new Map(),
      report: (error) => errors.push(String(error)),
    });
    tab.sender = new RequestSender(
      socket,
      clock,
      () => [...tabs.keys()].some((one) => one.startsWith("gm")),
      () => tab.delays++,
    );
    const tick = () => (tab.election.tick(), after(TICK, tick));
    tabs.set(name, tab);
    tick();
    tab.election.review();
  }

  function close(name: string) {
    tabs.get(name).frozen = true;
    tabs.delete(name);
  }

  async function pass(seconds: number) {
    const end = now + seconds * 1000;
    for (;;) {
      await quiet();
      const [next] = timers.filter(({ at, tab }) => at <= end && !tab.frozen).sort((a, b) => a.at - b.at);
      if (!next) return void (now = end);
      timers = timers.filter((other) => other !== next);
      now = Math.max(now, next.at);
      next.task();
    }
  }

  function click(name: string, body: object) {
    const click = { told: "nothing" as any };
    tabs
      .get(name)
      .sender.send("combat", body)
      .then(
        () => (click.told = "done"),
        (error) => (click.told = error.reason),
      );
    return click;
  }

  function attack() {
    const fight = documents.fight();
    const fighter = awaited(fight)[0]!.fighter.id;
    const answer = { option: "thrust", target: fighter === "a" ? "b" : "a" };
    return click("ann", { type: "answer", moment: momentOf(fight.ledger), fighter, answer });
  }

  for (const name of [...names, "ann"]) open(name);
  click("gm", { type: "begin", revision: 0 });
  await pass(2);
  commits.length = 0;
  return { documents, tabs, commits, errors, open, close, pass, attack };
}

test("with the only GM frozen, an attack is kept, the player is told so once, and it lands once", async () => {
  const { tabs, commits, pass, attack } = await tabsAround("gm");
  tabs.get("gm").frozen = true;
  const clicks = [attack(), attack()];
  await pass(300);
  expect([clicks.map(({ told }) => told), tabs.get("ann").delays, commits]).toEqual([["nothing", "nothing"], 1, []]);
  tabs.get("gm").frozen = false;
  await pass(2);
  expect([clicks.map(({ told }) => told), commits]).toEqual([["done", "done"], ["gm"]]);
});

test.each(["gm2", "gm's new tab"])(
  "%s takes over from a frozen tab, which writes nothing when it wakes",
  async (other) => {
    const { documents, tabs, commits, open, pass, attack } = await tabsAround("gm");
    tabs.get("gm").frozen = true;
    const before = { ledger: documents.ledger, parts: { ...documents.parts } };
    const click = attack();
    open(other);
    await pass(7);
    expect([click.told, commits, tabs.get("ann").delays]).toEqual(["done", [other], 0]);
    // A tab that wakes still has the documents that it fell asleep with.
    Object.assign(documents, before);
    tabs.get("gm").frozen = false;
    await pass(5);
    expect(commits).toEqual([other]);
    tabs.get(other).election.review();
    expect([...tabs].filter(([, tab]) => tab.election.isHeld).map(([name]) => name)).toEqual([other]);
  },
);

test("a second GM leaves a slow referee alone", async () => {
  const { documents, tabs, commits, pass, attack } = await tabsAround("gm", "gm2");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  documents.write = async (_name, apply) => (await held, apply());
  const click = attack();
  await pass(20);
  release();
  await pass(1);
  expect([click.told, commits, tabs.get("gm2").election.isHeld]).toEqual(["done", ["gm"], false]);
});

test("an answer clicked as the GM reloads is delivered, and one clicked with no GM is refused", async () => {
  const { tabs, commits, open, close, pass, attack } = await tabsAround("gm");
  const click = attack();
  close("gm");
  await pass(20);
  expect([click.told, tabs.get("ann").delays]).toEqual(["nothing", 1]);
  open("gm");
  await pass(1);
  expect([click.told, commits]).toEqual(["done", ["gm"]]);
  close("gm");
  const late = attack();
  await pass(1);
  expect(late.told).toEqual({ key: "refusal.noGM" });
});

test("a request whose commit keeps failing is refused with the error, and never lands later", async () => {
  const { documents, pass, attack } = await tabsAround("gm");
  const [before, write] = [documents.ledger, documents.write];
  documents.write = () => Promise.reject(new Error("The disk is full"));
  const click = attack();
  await pass(10);
  expect(JSON.stringify(click.told)).toContain("The disk is full");
  documents.write = write;
  await pass(60);
  expect(documents.ledger).toBe(before);
});

test("a tab that is no longer the referee can make no write of any kind", async () => {
  const store = (await documentsFor("tempo", { a: { from: "fortinbras" } })).store();
  let guarded;
  class Spy {
    constructor(given) {
      guarded = given;
    }
    wake() {}
    retire() {}
  }
  const socket = { newId: () => "tab", listen() {}, send() {} };
  const election = new LeaderElection(
    socket,
    { now: () => 0, after: (_wait, task) => (task(), () => {}) },
    {
      isEligible: () => true,
      combats: () => [store.id],
      load: async () => ({ Referee: Spy as any, storeFor: () => store }),
      handlers: new Map(),
      report() {},
    },
  );
  election.review();
  await expect.poll(() => guarded, { interval: 1 }).toBeDefined();
  election.leave();
  const reads = ["id", "read", "card", "roll", "random", "timeLimit"];
  const writes = Object.keys(store).filter((name) => !reads.includes(name));
  expect(writes).toContain("changeGear");
  for (const write of writes) await expect(guarded[write]("a", {}), write).rejects.toThrow("Another tab");
});
