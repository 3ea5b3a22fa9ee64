export type Data = Record<string, unknown>;

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays and plain objects. Instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && Object.hasOwn(object, path)) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  const holder = keys.reduce((inner, key) => (inner[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

/** Objects merge and arrays replace. The key `-=k` deletes `k`, and `==k` replaces it whole. */
export function merge<T extends Data>(target: T, change: Data): T {
  const into: Data = target;
  for (const [marked, value] of Object.entries(change)) {
    const key = marked.replace(/^[-=]=/, "");
    if (UNSAFE_KEYS.has(key) || value === undefined) continue;
    const old = into[key];
    if (marked.startsWith("-=")) delete into[key];
    else if (isPlain(value)) into[key] = merge(marked === key && isPlain(old) ? old : {}, value);
    else into[key] = deepClone(value);
  }
  return target;
}

/** The smallest change that `merge` needs to turn `before` into `after`. */
export function difference(before: Data, after: Data): Data {
  const change: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isPlain(old) && isPlain(value)) {
      const inner = difference(old, value);
      if (Object.keys(inner).length > 0) change[key] = inner;
    } else if (old !== value && JSON.stringify(old) !== JSON.stringify(value)) change[key] = value;
  }
  for (const key of Object.keys(before)) if (!(key in after)) change[`-=${key}`] = null;
  return change;
}

export function escapeHTML(text: string): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(text).replace(/[&<>"']/g, (letter) => entities[letter] ?? letter);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
