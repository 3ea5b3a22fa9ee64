export type Queue = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work one piece at a time. A piece that fails rejects for its own caller, and holds up no other. */
export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => undefined);
    return done;
  };
}
