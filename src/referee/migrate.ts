/** The keys of format 1's ledgers and cards that format 2 spells differently. */
const RENAMED = new Map([
  ["affair", "agreement"],
  ["cast", "participants"],
  ["marks", "state"],
  ["quarry", "assignedFoe"],
  ["seats", "fighters"],
  ["veil", "rollVisibility"],
  ["volley", "autoPlay"],
  ["volleyed", "autoPlayed"],
  ["willed", "undoPoint"],
  ["witness", "fingerprint"],
]);

function withNewKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNewKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [RENAMED.get(key) ?? key, withNewKeys(inner)]));
}

/** A stored ledger or card in today's format. It is converted as it is read, and saved so at its next change. */
export function migrated<T extends { readonly format: number; readonly stage?: string }>(stored: T): T {
  if (stored.format !== 1) return stored;
  return { ...(withNewKeys(stored) as T), format: 2, ...(stored.stage === "muster" && { stage: "setup" }) };
}
