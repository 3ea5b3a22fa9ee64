import { Refusal, say } from "../../../core/text.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { SYSTEM } from "../../system.ts";
import { t } from "../../words.ts";
import { type Check, describe, NotTested } from "./check.ts";
import { isScratch } from "./leftovers.ts";
import { Scratch } from "./scratch.ts";
import { deleteLeftovers } from "./tidy.ts";
import { within } from "./waiting.ts";

export interface Result {
  readonly id: string;
  readonly outcome: "passed" | "failed" | "notTested";
  readonly detail: string;
}

export interface RunOptions {
  /** The ids of the checks to make. */
  readonly only?: readonly string[];
  /** The longest wait for any one thing, in milliseconds. A whole check gets `WAITS_IN_A_CHECK` times as long. */
  readonly patience?: number;
}

const WAITS_IN_A_CHECK = 12;
const files = import.meta.glob<readonly Check[]>("./checks/*.ts", { eager: true, import: "CHECKS" });

/** The quiet ones come first, and the whole fight last. */
export const CHECKS = Object.values(files)
  .flat()
  .sort((a, b) => Number(a.id === "fight") - Number(b.id === "fight") || Number(!b.disruptive) - Number(!a.disruptive));

/** Core catches what hooks and renders throw, and only logs that an API is deprecated. */
function collectErrors(scratch: Scratch, errors: unknown[]): void {
  const listening = new AbortController();
  // An event with no error is the browser's own remark, such as ResizeObserver's.
  addEventListener("error", ({ error }) => Boolean(error) && errors.push(error), listening);
  addEventListener("unhandledrejection", ({ reason }) => errors.push(reason), listening);
  scratch.onHook("error", (_where: string, error: unknown) => void errors.push(error));
  const { warn } = console;
  console.warn = (...args: unknown[]): void => {
    errors.push(...args.filter((one) => one instanceof Error && one.stack?.includes(`systems/${SYSTEM}/`)));
    warn(...args);
  };
  scratch.afterwards(() => ((console.warn = warn), listening.abort()));
}

async function runCheck(check: Check, patience: number): Promise<Result> {
  const scratch = new Scratch(patience);
  const errors: unknown[] = [];
  try {
    if (check.disruptive && game.combats.some((combat) => !isScratch(combat) && ledgerOf(combat).stage === "fight"))
      throw new NotTested("fighting");
    collectErrors(scratch, errors);
    await within(check.id, check.run(scratch), patience * WAITS_IN_A_CHECK);
  } catch (error) {
    errors.push(error);
  }
  const untidy = (await scratch.tidy()).map((error) => t("selfCheck.untidy", { error: describe(error) }));
  const faults = [...new Set(errors.filter((error) => !(error instanceof NotTested)).map(describe)), ...untidy];
  if (faults.length > 0) return { id: check.id, outcome: "failed", detail: faults.slice(0, 5).join("\n") };
  const [excuse] = errors as NotTested[];
  return { id: check.id, outcome: excuse ? "notTested" : "passed", detail: excuse?.message ?? "" };
}

let isRunning = false;

export async function runChecks(
  { only, patience = 10_000 }: RunOptions = {},
  onResult?: (result: Result) => void,
): Promise<Result[]> {
  if (!game.user.isGM) throw new Refusal(say("selfCheck.onlyGM"));
  if (isRunning) throw new Refusal(say("selfCheck.busy"));
  const unknown = only?.find((id) => !CHECKS.some((check) => check.id === id));
  if (unknown !== undefined) throw new Refusal(say("selfCheck.unknown", { id: unknown }));
  isRunning = true;
  try {
    await deleteLeftovers();
    const results: Result[] = [];
    for (const check of CHECKS.filter(({ id }) => only?.includes(id) ?? true)) {
      results.push(await runCheck(check, patience));
      onResult?.(results.at(-1)!);
    }
    return results;
  } finally {
    isRunning = false;
  }
}
