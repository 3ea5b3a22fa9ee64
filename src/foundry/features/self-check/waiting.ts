import { t } from "../../words.ts";
import { Mismatch } from "./check.ts";

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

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
  let timer: ReturnType<typeof setTimeout>;
  const limit = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(timedOut(what, milliseconds)), milliseconds);
  });
  return Promise.race([work, limit]).finally(() => clearTimeout(timer));
}
