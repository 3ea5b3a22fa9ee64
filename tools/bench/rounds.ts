import type { FighterSetup } from "../../test/browser/harness/fight-setup.ts";
import type { Card } from "../../src/referee/card.ts";
import { unpack } from "../../src/referee/packed.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { inEnglish } from "../english.ts";
import { type Results, rounded, type Row, shown } from "./report.ts";
import { atTable, beginFight, BOARD, cardsIn, FIRST_OPTION, playUntil, quiet, timeClick } from "./seats.ts";

const ROUNDS = 6;

interface Cost {
  readonly rounds: number;
  readonly clicksPerPlayer: number;
  readonly cards: number;
  readonly writes: number;
}

function costOfRound(ruleset: string, [first, second]: readonly [string, string]): Promise<Cost> {
  return atTable("empty", async (table) => {
    const roles: FighterSetup[] = [
      { from: first, owner: "player1" },
      { from: second, owner: "player2", team: "foes" },
    ];
    const seats = await beginFight(table, roles, ruleset, []);
    const before = table.writes.length;
    const clicks = await playUntil(seats, ROUNDS + 1);
    const writes = table.writes.slice(before);
    // The duel may end sooner.
    const last = unpack(
      await seats.gm.evaluate<string>(`game.messages.contents.at(-1).flags["tempo-fencing"].card`),
    ) as Card;
    const rounds = Math.min(ROUNDS, last.entries.at(-1)!.round!);
    const mean = (total: number): number => rounded(total / rounds);
    return { rounds, clicksPerPlayer: mean(clicks / 2), cards: mean(cardsIn(writes)), writes: mean(writes.length) };
  });
}

/** Each ruleset's two sample fencers, played from two seats. */
export async function benchRulesets(): Promise<Results> {
  const perRound: Record<string, Cost> = {};
  const rows: Row[] = [];
  for (const { id, samples } of RULESETS) {
    const { clicksPerPlayer, cards, writes } = (perRound[id] = await costOfRound(id, samples));
    const name = inEnglish({ key: `${id}.name` });
    rows.push([`A round of ${name}: clicks a player, cards, writes`, `${clicksPerPlayer}, ${cards}, ${writes}`]);
  }
  return { figures: { perRound }, rows };
}

/** The foes lead, and attack four heroes who defend by standing orders. */
function costOfAutoPlay(mooks: number): Promise<{ milliseconds: number; cards: number; writes: number }> {
  const system = { orders: "plain", tempo: { hitPoints: 9999, initiative: -20, fatePoints: 0 } };
  const heroes = ["isabeau", "brother-anselm", "tomoe", "ulric"].map((from): FighterSetup => ({
    from,
    owner: "player1",
    system,
  }));
  const foes: FighterSetup[] = [
    { from: "captain-malvern" },
    { from: "sergeant", count: 2 },
    { from: "ruffian", count: mooks },
  ];
  return atTable("empty", async (table) => {
    const seats = await beginFight(table, [...heroes, ...foes], "tempo", [1, 10]);
    const before = table.writes.length;
    const asked = `document.querySelector("${FIRST_OPTION}")`;
    const milliseconds = await timeClick(seats.gm, `${BOARD} [data-action=autoPlay]`, seats.players[0], asked);
    await quiet(seats);
    const writes = table.writes.slice(before);
    return { milliseconds, cards: cardsIn(writes), writes: writes.length };
  });
}

export async function benchAutoPlay(): Promise<Results> {
  const autoPlay: Record<number, object> = {};
  const rows: Row[] = [];
  for (const foes of [15, 60]) {
    const { milliseconds, cards, writes } = (autoPlay[foes] = await costOfAutoPlay(foes - 3));
    rows.push([
      `One click plays ${foes} foes' phases: time, cards, writes`,
      `${shown(milliseconds, "ms")}, ${cards}, ${writes}`,
      foes === 15 ? "at most 15 writes" : "",
    ]);
  }
  return { figures: { autoPlay }, rows };
}
