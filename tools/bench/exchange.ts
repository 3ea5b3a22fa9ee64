import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { target } from "../../test/browser/harness/pages.ts";
import type { FighterSetup } from "../../test/browser/harness/fight-setup.ts";
import { percentile, type Results, type Row, shown } from "./report.ts";
import { atTable, beginFight, BOARD, cardsIn, FIRST_OPTION, quiet, type Seats, timeClick, until } from "./seats.ts";

/** An attack on target, a failed defence, and the least damage from as many dice as it takes. */
const HIT = [5, 19, 1, 1, 1, 1, 1, 1];
const WARM_UP = 3;
const LATENCY_TARGETS = { 2: "about 50 ms", 20: "about 100 ms", 200: "at most 10 × that of 20" };

const sturdy = (initiative: number): object => ({ tempo: { hitPoints: 9999, initiative } });
/** Gildenstern leads any fight, and neither can fall. */
export const DUELLISTS: FighterSetup[] = [
  { from: "gildenstern", owner: "player1", system: sturdy(20) },
  { from: "fortinbras", owner: "player2", team: "foes", system: sturdy(2) },
];

const lastEntryIs = (state: string): string =>
  `document.querySelector("#sidebar .chat-log > :last-child .tempo-entry.${state}")`;
const ASKED = `document.querySelector('${FIRST_OPTION}')`;

export async function costOfHit(
  roles: FighterSetup[],
  onMap = false,
): Promise<{ clicks: number; writes: number; cards: number }> {
  return atTable("empty", async (table) => {
    const seats = await beginFight(table, roles, "tempo", [10, 1], onMap);
    const pages = [seats.gm, ...seats.players];
    const before = table.writes.length;
    const health = `game.actors.getName("Fortinbras").system.tempo.hp.value`;
    const whole = await seats.gm.evaluate<number>(health);
    table.dice(...HIT);
    // Whoever is asked answers, until the blow has landed.
    let clicks = 0;
    while ((await seats.gm.evaluate<number>(health)) === whole) {
      const asked = await whoIsAsked(pages);
      if (++clicks > 10) throw new Error("The attack never landed.");
      await asked.locator(FIRST_OPTION).first().click();
      await until(asked, `${lastEntryIs("open")} && !${ASKED} || ${lastEntryIs("done")} && ${health} < ${whole}`);
      await quiet(seats);
    }
    // A write that comes late counts too.
    await sleep(1000);
    const writes = table.writes.slice(before);
    return { clicks, writes: writes.length, cards: cardsIn(writes) };
  });
}

async function whoIsAsked(pages: readonly Page[]): Promise<Page> {
  for (let tries = 0; tries < 200; tries++, await sleep(100)) {
    for (const page of pages) if (await page.locator(FIRST_OPTION).count()) return page;
  }
  throw new Error("No seat is being asked anything.");
}

export async function benchExchange(): Promise<Results> {
  const players = await costOfHit(DUELLISTS);
  const npc = await costOfHit([DUELLISTS[0]!, { ...DUELLISTS[1]!, owner: undefined }]);
  const told = ({ clicks, writes, cards }: typeof npc): string => `${clicks}, ${writes}, ${cards}`;
  return {
    figures: { exchange: { players, npc } },
    rows: [
      ["A hit between players: clicks, writes, cards", told(players), "2, 5, 1"],
      ["A hit on an NPC: clicks, writes, cards", told(npc), "1, 3, 1"],
    ],
  };
}

export interface Timings {
  /** From the attacker's click to the defender's buttons. */
  readonly prompt: number[];
  /** From the defender's click to the finished card and the new hit points at the attacker's seat. */
  readonly result: number[];
}

/** Times the hit that opens this round, again and again. The GM undoes each. */
export async function timeHits(seats: Seats, samples: number): Promise<Timings> {
  const { table, gm, players } = seats;
  const attacker = await whoIsAsked(players);
  const defender = players.find((page) => page !== attacker)!;
  const victim = await defender.evaluate<string>("game.combats.contents[0].combatants.find((one) => one.isOwner).id");
  const health = `document.querySelector('${BOARD} [data-combatant-id="${victim}"] .pool').textContent`;
  const whole = JSON.stringify(await attacker.evaluate<string>(health));
  const timings: Timings = { prompt: [], result: [] };
  for (let sample = -WARM_UP; sample < samples; sample++) {
    table.dice(...HIT);
    const prompt = await timeClick(attacker, FIRST_OPTION, defender, ASKED);
    await quiet(seats);
    const result = await timeClick(
      defender,
      FIRST_OPTION,
      attacker,
      `${lastEntryIs("done")} && ${health} !== ${whole}`,
    );
    table.queuedDice.length = 0;
    await timeClick(gm, `${BOARD} [data-action=undo]`, attacker, `${lastEntryIs("undone")} && ${health} === ${whole}`);
    await quiet(seats);
    if (sample < 0) continue;
    timings.prompt.push(prompt);
    timings.result.push(result);
  }
  return timings;
}

async function crowdedFight(table: Seats["table"], fighters: number): Promise<Seats> {
  const count = (fighters - DUELLISTS.length) / 2;
  const crowd = count > 0 ? ["sergeant", "ruffian"].map((from) => ({ from, count })) : [];
  const seats = await beginFight(table, [...DUELLISTS, ...crowd]);
  await target(seats.players[0], "Fortinbras");
  return seats;
}

export async function benchLatency(): Promise<Results> {
  const latencyMs: Record<string, number> = {};
  const promptLatencyMs: Record<string, number> = {};
  const rows: Row[] = [];
  for (const [fighters, goal] of Object.entries(LATENCY_TARGETS)) {
    const samples = fighters === "200" ? 20 : 40;
    const { prompt, result } = await atTable("empty", async (table) =>
      timeHits(await crowdedFight(table, Number(fighters)), samples),
    );
    latencyMs[fighters] = percentile(result, 95);
    promptLatencyMs[fighters] = percentile(prompt, 95);
    const told = (times: number[]): string => `${shown(percentile(times, 95), "ms")} (${shown(percentile(times, 50))})`;
    rows.push([`Click to result, ${fighters} fighters: p95 (median)`, told(result), goal]);
    rows.push([`Click to the defender's prompt, ${fighters} fighters`, told(prompt)]);
  }
  return { figures: { latencyMs, promptLatencyMs }, rows };
}
