import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import {
  book,
  drawBracket,
  FINAL,
  pairIn,
  readyBouts,
  roundsOf,
  sidesOf,
  takeBack,
  winnerOf,
} from "../../src/features/tournament/bracket.ts";
import { sized } from "../support/sample-size.ts";

const COUNTS = Array.from({ length: 30 }, (_, index) => index + 3);
const won = (bracket, bout, side = 0) =>
  book(bracket, bout, { result: { winner: pairIn(bracket, bout)![side]!, how: "named" } });

test.each(COUNTS)("%i fencers each get one place, and all but the champion lose once", (count) => {
  const random = seeded(count);
  let bracket = drawBracket(count, random);
  const everyone = Array.from({ length: count }, (_, index) => index);
  expect(bracket.draw.filter((one) => one !== null).sort((a, b) => a - b)).toEqual(everyone);
  expect(bracket.draw.length).toBeLessThan(2 * count);
  const half = bracket.draw.slice(0, bracket.draw.length / 2).filter((one) => one !== null).length;
  expect(Math.abs(2 * half - count)).toBeLessThanOrEqual(1);
  const losers: number[] = [];
  for (let ready = readyBouts(bracket); ready.length > 0; ready = readyBouts(bracket)) {
    const [bout, side] = [ready[Math.floor(random() * ready.length)]!, Math.floor(random() * 2)];
    losers.push(pairIn(bracket, bout)![1 - side]!);
    bracket = won(bracket, bout, side);
  }
  expect([...losers, winnerOf(bracket, FINAL)!].sort((a, b) => a - b)).toEqual(everyone);
});

test.each([0, 2, 33])("%i fencers are refused", (count) => {
  expect(() => drawBracket(count, seeded(1))).toThrow("tournament.refusal.count");
});

test("each of three fencers is as likely to get the bye", () => {
  const random = seeded(7);
  const byes = [0, 0, 0];
  for (let drawn = 0; drawn < 3000; drawn++) byes[winnerOf(drawBracket(3, random), 3)!]! += 1;
  for (const times of byes) expect(Math.abs(times - 1000)).toBeLessThan(80);
});

test("a draw leaves the bout ready, and a bye, a stranger or a second winner is refused", () => {
  const bracket = drawBracket(3, seeded(1));
  const drawn = book(bracket, 2, { result: { winner: null, how: "duel" } });
  expect(readyBouts(drawn)).toEqual([2]);
  const name = (into, bout, winner) => () => book(into, bout, { result: { winner, how: "named" } });
  expect(name(bracket, 3, bracket.draw[2])).toThrow("stale");
  expect(name(bracket, 2, bracket.draw[2])).toThrow("stale");
  expect(name(bracket, FINAL, bracket.draw[2])).toThrow("stale");
  expect(name(won(drawn, 2), 2, bracket.draw[1])).toThrow("stale");
});

test("taking a result back takes only what rests on it", () => {
  let bracket = drawBracket(8, seeded(1));
  for (const bout of [4, 5, 6, 7, 2, 3]) bracket = won(bracket, bout);
  bracket = takeBack(book(bracket, FINAL, { combat: "duel" }), 5);
  expect(Object.keys(bracket.bouts)).toEqual(["3", "4", "6", "7"]);
  expect(readyBouts(bracket)).toEqual([5]);
});

test("whatever is won and taken back, every booking is between two who earned their places", () => {
  const move = fc.tuple(fc.constantFrom("win", "win", "win", "back"), fc.nat(), fc.nat(1));
  const property = fc.property(fc.constantFrom(...COUNTS), fc.array(move, { size: "large" }), (count, moves) => {
    let bracket = drawBracket(count, seeded(count));
    for (const [kind, pick, side] of moves) {
      const among = kind === "win" ? readyBouts(bracket) : roundsOf(bracket).flat();
      const bout = among[pick % among.length];
      if (bout) bracket = kind === "win" ? won(bracket, bout, side) : takeBack(bracket, bout);
    }
    for (const [bout, { result }] of Object.entries(bracket.bouts)) {
      expect(sidesOf(bracket, Number(bout))).toEqual([expect.any(Number), expect.any(Number)]);
      expect(sidesOf(bracket, Number(bout))).toContain(result!.winner);
    }
  });
  fc.assert(property, { seed: 1, numRuns: sized(25, 100) });
});
