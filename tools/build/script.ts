import { explain } from "../english.ts";

/** Runs a step of the build, and reports its failure as one plain message. */
export function runScript(main: () => void | Promise<void>): void {
  Promise.resolve()
    .then(main)
    .catch((error: unknown) => {
      console.error(explain(error));
      process.exitCode = 1;
    });
}

/** Names the file or entry at fault in whatever `read` throws. */
export function blaming<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`${place}: ${explain(error)}`);
  }
}
