/** What promises, JSON and test tools look for on any object. */
const PROBED = new Set(["then", "toJSON"]);

/** Makes reading anything that the object lacks an error, so that a system cannot lean on an API unnoticed. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBED.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The practice table does not know ${name}.${key}.`);
    },
  });
}

/** Makes an object strict along with the plain objects inside it. */
export function strictTree<T extends object>(name: string, object: T): T {
  const entries = Object.entries(object).map(([key, value]: [string, unknown]) => {
    const isBranch = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
    return [key, isBranch ? strictTree(`${name}.${key}`, value) : value];
  });
  return strict(name, Object.fromEntries(entries) as T);
}

/** Runs a system's callback. Its failure is reported and stops nothing else. */
export function guarded<T>(callback: () => T): T | undefined {
  try {
    return callback();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** A method that only one generation has. The other fails where Foundry would fail or warn. */
export function onlyOn(generation: number, api: string): void {
  if (game.release.generation !== generation) throw new Error(`${api} is for Foundry V${generation} only.`);
}
