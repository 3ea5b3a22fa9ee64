/** Whether two pieces of plain data would be stored alike. */
export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The entries of `now` that differ from those of `before`. Undefined if none does. */
export function changedValues(now: object, before: object): Record<string, unknown> | undefined {
  const changed = Object.entries(now).filter(([name, value]) => !same(value, before[name as keyof object]));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}
