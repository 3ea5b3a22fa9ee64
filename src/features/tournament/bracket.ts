import type { Random } from "../../core/random.ts";
import { Refusal, say } from "../../core/text.ts";

export const FEWEST = 3;
export const MOST = 32;

/** Bouts are numbered from the final: the winners of 2n and 2n + 1 meet in bout n. */
export const FINAL = 1;

export interface Result {
  /** An entrant's index; null for a draw, which leaves the bout to be fought again. */
  readonly winner: number | null;
  /** Fought at the table, played out in one click, or named by the GM. */
  readonly how: "duel" | "quick" | "named";
  readonly round?: number;
  /** With blunted blades, the touches of the two who met. */
  readonly touches?: readonly number[];
}

interface Booking {
  /** The duel that was opened for it, until that has a result. */
  readonly combat?: string;
  readonly result?: Result;
}

export interface Bracket {
  /** The entrants' indices in drawn order, as many as a power of two. Null gives its neighbour a bye. */
  readonly draw: readonly (number | null)[];
  readonly bouts: Readonly<Record<number, Booking>>;
}

function shuffled(count: number, random: Random): number[] {
  const left = Array.from({ length: count }, (_, index) => index);
  return Array.from({ length: count }, () => left.splice(Math.floor(random() * left.length), 1)[0]!);
}

/** Byes are shared out between the halves, and so on down, so that none ever meets another. */
function spread(entrants: readonly number[], places: number): (number | null)[] {
  if (places === 1) return [entrants[0] ?? null];
  const half = Math.ceil(entrants.length / 2);
  return [...spread(entrants.slice(0, half), places / 2), ...spread(entrants.slice(half), places / 2)];
}

export function drawBracket(count: number, random: Random): Bracket {
  if (count < FEWEST || count > MOST)
    throw new Refusal(say("tournament.refusal.count", { fewest: FEWEST, most: MOST, count }));
  return { draw: spread(shuffled(count, random), 2 ** Math.ceil(Math.log2(count))), bouts: {} };
}

/** The bouts' numbers, round by round from the first. */
export function roundsOf({ draw }: Bracket): number[][] {
  return Array.from({ length: Math.log2(draw.length) }, (_, round) => {
    const first = draw.length >> (round + 1);
    return Array.from({ length: first }, (_bout, index) => first + index);
  });
}

/** Who meets in a bout: undefined while that is not known, and null for nobody. */
export function sidesOf(bracket: Bracket, bout: number): (number | null | undefined)[] {
  const { draw } = bracket;
  return [2 * bout, 2 * bout + 1].map((from) =>
    from >= draw.length ? draw[from - draw.length] : winnerOf(bracket, from),
  );
}

export function winnerOf(bracket: Bracket, bout: number): number | undefined {
  const [first, second] = sidesOf(bracket, bout);
  return (second === null ? first : bracket.bouts[bout]?.result?.winner) ?? undefined;
}

/** The two who are to fight a bout, if both are known and it has no winner. */
export function pairIn(bracket: Bracket, bout: number): [number, number] | undefined {
  const [first, second] = sidesOf(bracket, bout);
  const open = typeof first === "number" && typeof second === "number" && winnerOf(bracket, bout) === undefined;
  return open ? [first, second] : undefined;
}

export function readyBouts(bracket: Bracket): number[] {
  return roundsOf(bracket)
    .flat()
    .filter((bout) => pairIn(bracket, bout));
}

/** Books a duel or a result for a bout that is ready. */
export function book<B extends Bracket>(bracket: B, bout: number, booking: Booking): B {
  const pair = pairIn(bracket, bout);
  const winner = booking.result?.winner ?? null;
  if (!pair || (winner !== null && !pair.includes(winner))) throw new Refusal(say("tournament.refusal.stale"));
  return { ...bracket, bouts: { ...bracket.bouts, [bout]: booking } };
}

/** The later bouts that have been opened or decided, and that this one's winner has led to. */
export function restingOn({ bouts }: Bracket, bout: number): number[] {
  const later: number[] = [];
  for (let next = bout >> 1; next >= FINAL; next >>= 1) if (bouts[next]) later.push(next);
  return later;
}

export function takeBack<B extends Bracket>(bracket: B, bout: number): B {
  const gone = [bout, ...restingOn(bracket, bout)];
  const kept = Object.entries(bracket.bouts).filter(([number]) => !gone.includes(Number(number)));
  return { ...bracket, bouts: Object.fromEntries(kept) };
}
