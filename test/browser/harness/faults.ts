import type { Write } from "../../../tools/table/shared/protocol.ts";

export type WriteFilter = (write: Write) => boolean;

export interface HeldWrite {
  /** Resolves when the write has arrived at the server and is waiting. */
  reached: Promise<Write>;
  release: () => void;
  /** Refuses the write instead. */
  fail: () => void;
}

interface Trap {
  left: number;
  filter: WriteFilter;
  spring: (write: Write) => Promise<void>;
}

export const INJECTED = "The test made this write fail.";

/** What a test can make go wrong at the server. */
export class Faults {
  #traps: Trap[] = [];
  #delay = 0;
  #copies = 1;

  /** Refuses the nth write from now that passes the filter. */
  failWrite(nth = 1, filter: WriteFilter = () => true): void {
    this.#traps.push({ left: nth, filter, spring: () => Promise.reject(new Error(INJECTED)) });
  }

  /** Keeps the nth write from now from happening until it is released. */
  holdWrite(nth = 1, filter: WriteFilter = () => true): HeldWrite {
    let arrive!: (write: Write) => void;
    let settle!: (passes: boolean) => void;
    const reached = new Promise<Write>((resolve) => (arrive = resolve));
    const verdict = new Promise<boolean>((resolve) => (settle = resolve));
    const spring = async (write: Write) => {
      arrive(write);
      if (!(await verdict)) throw new Error(INJECTED);
    };
    this.#traps.push({ left: nth, filter, spring });
    return { reached, release: () => settle(true), fail: () => settle(false) };
  }

  delaySocket(ms: number): void {
    this.#delay = ms;
  }

  /** Delivers each socket message this many times; 0 loses them. */
  repeatSocket(copies = 2): void {
    this.#copies = copies;
  }

  clear(): void {
    this.#traps = [];
    this.#delay = 0;
    this.#copies = 1;
  }

  beforeWrite = (write: Write): Promise<void> | undefined => {
    for (const trap of this.#traps) if (trap.filter(write)) trap.left--;
    const sprung = this.#traps.find(({ left }) => left === 0);
    this.#traps = this.#traps.filter(({ left }) => left > 0);
    return sprung?.spring(write);
  };

  relay = (deliver: () => void): void => {
    for (let i = 0; i < this.#copies; i++) {
      if (this.#delay > 0) setTimeout(deliver, this.#delay);
      else deliver();
    }
  };
}
