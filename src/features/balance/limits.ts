/** Enough for a margin of error of one point. */
export const BOUTS = 10_000;
/** For each count that the search for an even fight tries. */
export const BOUTS_A_COUNT = 2000;
