import { SYSTEM } from "../../system.ts";

/** The flags of everything that the self-check makes. */
export const SCRATCH_FLAGS = { [SYSTEM]: { selfCheck: true } };

/** In the order of deleting: each may refer to those after it. */
export const SCRATCH_TYPES = ["Combat", "ChatMessage", "Scene", "Actor", "Item", "JournalEntry", "Macro"] as const;
export type ScratchType = (typeof SCRATCH_TYPES)[number];

interface Stored {
  readonly uuid: string;
  readonly flags: object;
  delete(): Promise<unknown>;
}

export function isScratch({ flags }: Pick<Stored, "flags">): boolean {
  return foundry.utils.getProperty(flags, `${SYSTEM}.selfCheck`) === true;
}

export function leftovers(type: ScratchType): Stored[] {
  return [...(game.collections.get(type) as Iterable<Stored>)].filter(isScratch);
}
