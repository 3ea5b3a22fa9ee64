import { GEAR_TYPES, type GearType } from "../../../core/actor-stats.ts";
import type { Searchable } from "../../../features/lookup/search.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { gearOf } from "../../data/gear-model.ts";
import { isSkill, skillOf } from "../../data/skill-model.ts";
import { descriptionOf, loadDescriptions, withoutLinks } from "../../sheets/descriptions.ts";
import { SYSTEM } from "../../system.ts";
import { isOtherEdition, packId, shippedNames } from "../../translated.ts";
import { t } from "../../words.ts";
import { choicesOf, movesOf } from "./compare.ts";

export const KINDS = [...GEAR_TYPES, "skill", "fencer", "rule"] as const;

interface Common extends Searchable {
  readonly uuid: string;
  /** Undefined for what serves every ruleset. */
  readonly ruleset: string | undefined;
  /** What sets it apart besides its kind and ruleset: a rank, a journal or a compendium. */
  readonly details: readonly string[];
}

export type Entry = Common &
  (
    | { readonly kind: GearType | "skill"; readonly document: Item }
    | { readonly kind: "fencer"; readonly document: Actor }
    | { readonly kind: "rule"; readonly document: JournalEntryPage }
  );

/** Secret blocks are left out, and a link is its label. */
function plain(html: string): string {
  const spaced = withoutLinks(html).replace(/<\/(?:p|li|t[dh]|h\d|div)>|<br/g, " $&");
  // A template's content is inert: it runs no script and loads no picture.
  const { content } = Object.assign(document.createElement("template"), { innerHTML: spaced });
  for (const secret of content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return content.textContent.replace(/\s+/g, " ").trim();
}

function withList(description: string, names: readonly string[]): string {
  return `${plain(description)} ${names.length > 0 ? `(${[...new Set(names)].join(", ")})` : ""}`.trim();
}

function known(ruleset: string | undefined): string | undefined {
  return RULESETS.find(({ id }) => id === ruleset)?.id;
}

function gearEntries(item: Item, details: readonly string[]): Entry[] {
  if (isSkill(item)) {
    const [{ uuid, name }, text] = [item, plain(descriptionOf(item))];
    const about = [t(`sheet.choice.${skillOf(item).attribute}`), ...details];
    return [{ kind: "skill", document: item, uuid, name, ruleset: undefined, details: about, text }];
  }
  const kind = GEAR_TYPES.find((type) => type === item.type);
  if (!kind || !known(gearOf(item).ruleset)) return [];
  const { ruleset } = gearOf(item);
  const text = withList(descriptionOf(item), movesOf(item));
  return [{ kind, document: item, uuid: item.uuid, name: item.name, ruleset, details, text }];
}

function fencerEntries(actor: Actor, source: readonly string[]): Entry[] {
  if (actor.type !== "fencer") return [];
  const { rank, description } = fencerOf(actor);
  const gear = actor.items.map(({ name }) => name);
  const { uuid, name } = actor;
  const ruleset = known(actor.flags[SYSTEM]?.ruleset);
  const details = [t(`sheet.choice.${rank}`), ...source];
  return [{ kind: "fencer", document: actor, uuid, name, ruleset, details, text: withList(description, gear) }];
}

function ruleEntries(journal: JournalEntry): Entry[] {
  const ruleset = known(journal.flags[SYSTEM]?.ruleset);
  const details = ruleset ? [] : [journal.name];
  return journal.pages.contents
    .toSorted((a, b) => a.sort - b.sort)
    .map((page) => {
      const text = plain(page.text.content ?? "");
      return { kind: "rule", document: page, uuid: page.uuid, name: page.name, ruleset, details, text };
    });
}

function keywordsOf({ kind, details, document }: Entry): string[] {
  const common = [t(`lookup.kind.${kind}`), ...details];
  if (kind === "rule" || kind === "fencer") return common;
  return [...common, ...shippedNames(document), ...(kind === "weapon" || kind === "armor" ? choicesOf(document) : [])];
}

/** The rules, the gear and fencers of every compendium that this user may see, and the world's own items. */
export async function readEntries(): Promise<Entry[]> {
  const packs = game.packs.filter(
    ({ visible, documentName, collection }) =>
      visible &&
      !isOtherEdition(collection) &&
      (documentName === "Item" || documentName === "Actor" || collection === packId("rules")),
  );
  const packed = await Promise.all(
    packs.map(async (pack) => {
      const source = pack.metadata.packageName === SYSTEM ? [] : [pack.title];
      const documents: unknown[] = await pack.getDocuments();
      if (pack.documentName === "Item") return (documents as Item[]).flatMap((item) => gearEntries(item, source));
      if (pack.documentName === "Actor") return (documents as Actor[]).flatMap((actor) => fencerEntries(actor, source));
      return (documents as JournalEntry[]).flatMap(ruleEntries);
    }),
  );
  await loadDescriptions(game.items.contents);
  const own = game.items
    .filter((item) => item.testUserPermission(game.user, "OBSERVER"))
    .flatMap((item) => gearEntries(item, [t("lookup.world")]));
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const entries = [...packed.flat(), ...own].map((entry) => ({ ...entry, keywords: keywordsOf(entry) }));
  // Pages stay in their journal's order.
  return entries.sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || (a.kind === "rule" ? 0 : compare(a.name, b.name)),
  );
}
