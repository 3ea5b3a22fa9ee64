import { explain } from "./english.ts";

/** Runs `work`, and puts `where` before the message of whatever goes wrong. */
export function at<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`${where}: ${explain(error)}`, { cause: error });
  }
}
