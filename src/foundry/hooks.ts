/** For hooks whose names are built at run time, are our own, or are newer than the types package. */
interface AnyHooks {
  on(name: string, listener: (...args: never[]) => unknown): number;
  callAll(name: string, ...args: unknown[]): void;
}

export function onHook(name: string, listener: (...args: never[]) => unknown): void {
  (Hooks as AnyHooks).on(name, listener);
}

export function callHook(name: string, ...args: unknown[]): void {
  (Hooks as AnyHooks).callAll(name, ...args);
}
