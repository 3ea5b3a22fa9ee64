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
