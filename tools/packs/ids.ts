import { createHash } from "node:crypto";
import type { GearType } from "../../src/core/actor-stats.ts";
import { packName, SOURCE_LANGUAGE } from "../../src/core/languages.ts";
import { compatibility, id, version } from "../../system.json";

/** Any Foundry document, as it is stored. */
export interface Stored {
  readonly _id: string;
  readonly name: string;
  readonly [field: string]: unknown;
}

/** Worlds link to these ids, so the recipe must never change. */
export function idOf(...parts: readonly string[]): string {
  return createHash("sha256").update(parts.join("/")).digest("hex").slice(0, 16);
}

function packUuid(pack: string, language = SOURCE_LANGUAGE): string {
  return `Compendium.${id}.${packName(pack, language)}`;
}

export function itemUuid(ruleset: string, type: GearType | "skill", identifier: string, language?: string): string {
  return `${packUuid("armoury", language)}.Item.${idOf(ruleset, type, identifier)}`;
}

export function fencerUuid(ruleset: string, identifier: string, language?: string): string {
  return `${packUuid("fencers", language)}.Actor.${idOf(ruleset, "fencer", identifier)}`;
}

export function pageUuid(book: string, slug: string, language?: string): string {
  return `${packUuid("rules", language)}.JournalEntry.${idOf(book, "rules")}.JournalEntryPage.${idOf(book, "rule", slug)}`;
}

/** Foundry migrates a document forward from this core version, and refuses one from a version newer than its own. */
export function stats(compendiumSource: string | null = null): object {
  return { coreVersion: compatibility.minimum, systemId: id, systemVersion: version, compendiumSource };
}

export function flags(values: object): object {
  return { [id]: values };
}

/** Foundry leaves gaps between sort values, so that a drag can land between two. */
export function sortAt(index: number): number {
  return (index + 1) * 100_000;
}
