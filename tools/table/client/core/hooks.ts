import { guarded, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
let lastId = 0;

function on(hook: string, listener: Listener, { once = false } = {}): number {
  entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  const kept = (entries.get(hook) ?? []).filter(({ id, listener }) => id !== which && listener !== which);
  entries.set(hook, kept);
}

function run(hook: string, { id, listener, once }: Entry, args: unknown[]): unknown {
  if (once) off(hook, id);
  return guarded(() => listener(...(args as never[])));
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook: string, listener: Listener): number => on(hook, listener, { once: true }),
  /** Stops at the first listener that returns false. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (entries.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll: (hook: string, ...args: unknown[]): void => {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
  },
});
