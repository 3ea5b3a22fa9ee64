import { type Data, deepClone, isPlain, merge, randomID } from "./objects.ts";

/** A document as it is stored: plain JSON. */
export interface Source extends Data {
  _id: string;
}

/** The key under which a world or a parent keeps each kind of document. */
export const COLLECTIONS = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
  ActiveEffect: "effects",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  Token: "tokens",
  Wall: "walls",
  Level: "levels",
  Adventure: "adventures",
} as const;
export type DocumentName = keyof typeof COLLECTIONS;

/** In the order of loading: each may refer to those before it. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type World = Record<(typeof COLLECTIONS)[WorldDocumentName], Source[]>;

export const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
  Scene: ["Token", "Wall", "Level"],
};

export function childrenOf(holder: Data, type: DocumentName): Source[] {
  return (holder[COLLECTIONS[type]] ??= []) as Source[];
}

/** Splits `Scene.a.Token.b` into its steps. */
export function stepsOf(uuid: string): [type: DocumentName, id: string][] {
  const words = uuid.split(".");
  return words.flatMap((word, i) => (i % 2 === 0 ? [[word as DocumentName, words[i + 1] ?? ""]] : []));
}

/** Like `merge`, but embedded documents merge by id instead of replacing their list. */
export function applyChange(type: DocumentName, source: Data, change: Data): void {
  const own = { ...change };
  for (const childType of EMBEDDED[type] ?? []) {
    const changes = own[COLLECTIONS[childType]];
    if (!Array.isArray(changes)) continue;
    delete own[COLLECTIONS[childType]];
    const children = childrenOf(source, childType);
    for (const childChange of changes.filter(isPlain)) {
      const child = children.find(({ _id }) => _id === childChange._id);
      if (child) applyChange(childType, child, childChange);
      else children.push({ _id: randomID(), ...deepClone(childChange) });
    }
  }
  merge(source, own);
}

/** The actor of an unlinked token: its base actor under the token's own differences. */
export function applyDelta(base: Data, delta: Data): Source {
  const { items: _items, effects: _effects, _id, ...own } = delta;
  const actor = merge(deepClone(base), Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null)));
  for (const type of EMBEDDED.Actor ?? []) {
    const all = [...childrenOf(actor, type), ...deepClone(childrenOf(delta, type))];
    const latest = new Map(all.map((child) => [child._id, child]));
    actor[COLLECTIONS[type]] = [...latest.values()].filter((child) => !child._tombstone);
  }
  return actor as Source;
}

export const OWNER = 3;

export function isGM(user: Data): boolean {
  return Number(user.role) >= 3;
}

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  return ownership[userId] ?? ownership.default ?? 0;
}
