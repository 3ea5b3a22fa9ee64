import { same } from "../../../core/same.ts";
import { Refusal } from "../../../core/text.ts";
import { t, words } from "../../words.ts";
import type { Scratch } from "./scratch.ts";

/** One assumption about Foundry. Each file in `checks/` exports a list of these as `CHECKS`. */
export interface Check {
  /** Its title is the language key `selfCheck.check.ID`. */
  readonly id: string;
  /** It makes a combat, changes the scene on view or shows on a player's screen, so it is left out during a fight. */
  readonly disruptive?: boolean;
  /** It passes by returning, and fails by throwing. */
  run(scratch: Scratch): unknown;
}

/** Thrown by a check that cannot be made here. `reason` ends the language key `selfCheck.notTested.REASON`. */
export class NotTested extends Error {
  constructor(reason: string) {
    super(t(`selfCheck.notTested.${reason}`));
  }
}

/** A fault that a check has put into words, so that its stack would add nothing. */
export class Mismatch extends Error {}

/** `what` is the API's name in code, which needs no translation. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (same(actual, expected)) return;
  const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 300);
  throw new Mismatch(t("selfCheck.mismatch", { what, actual: shown(actual), expected: shown(expected) }));
}

export function describe(error: unknown): string {
  if (error instanceof Refusal) return words(error.reason);
  if (error instanceof Mismatch) return error.message;
  const text = error instanceof Error ? `${error}\n${error.stack?.replace(String(error), "").trim()}` : String(error);
  // A report is for posting in public, and a server's address is not.
  return text.replaceAll(location.origin, "").split("\n").slice(0, 4).join("\n");
}
