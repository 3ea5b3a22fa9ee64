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

/** Format 1 kept a duel's state among the rules' own, in every board: the ledger's, its undo history's and a card's. */
function splitShared({ duel, ...shared }: { duel?: unknown }): [string, object][] {
  return Object.entries({ shared, features: duel ? { duel } : {} });
}

function converted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(converted);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
      key === "shared" ? splitShared(inner as object) : [[RENAMED.get(key) ?? key, converted(inner)]],
    ),
  );
}

/** A stored ledger or card in today's format. It is converted as it is read, and saved so at its next change. */
export function migrated<T extends { readonly format: number; readonly stage?: string }>(stored: T): T {
  if (stored.format !== 1) return stored;
  return { ...(converted(stored) as T), format: 2, ...(stored.stage === "muster" && { stage: "setup" }) };
}
