import { withTimeLimit } from "../../../referee/time-limit.ts";
import { clock } from "../../fight/connection.ts";
import { pause } from "../../pause.ts";
import { t } from "../../words.ts";
import { Mismatch } from "./check.ts";

function timedOut(what: string, milliseconds: number): Error {
  return new Mismatch(t("selfCheck.timedOut", { what, seconds: milliseconds / 1000 }));
}

/** Resolves to the first truthy value that `read` gives. */
export async function until<T>(what: string, read: () => T, milliseconds: number): Promise<NonNullable<Awaited<T>>> {
  const deadline = Date.now() + milliseconds;
  for (;;) {
    const value = await read();
    if (value) return value;
    if (Date.now() > deadline) throw timedOut(what, milliseconds);
    await pause(25);
  }
}

export function within<T>(what: string, work: T, milliseconds: number): Promise<Awaited<T>> {
  return withTimeLimit(clock, milliseconds, work, () => timedOut(what, milliseconds));
}
