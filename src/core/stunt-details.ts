/** The skills that a stunt may be tried with. The foe answers with the same one. */
export const APPROACHES = ["acrobatics", "brawn", "wit"] as const;
export type Approach = (typeof APPROACHES)[number];

/** In characters. */
export const LONGEST_LINE = 200;

/** What goes with a stunt besides its aim and its foe. In an answer, the friend is an id. */
export interface StuntDetails<Friend = string> {
  readonly approach?: Approach;
  /** The player's own description. */
  readonly line?: string;
  /** Who is set up, if not the one who tries it. */
  readonly friend?: Friend;
}
