import { type Descriptions, DESCRIPTIONS_FILE, shippedId, SOURCE_LANGUAGE } from "../../core/languages.ts";
import { SYSTEM } from "../system.ts";
import { packLanguage } from "../translated.ts";

interface Described {
  readonly ruleset?: string;
  readonly identifier: string;
  readonly description: string;
}

let loading: Promise<unknown> | undefined;
let shipped: Descriptions = {};

function ownFlags({ flags }: Actor | Item): { ruleset?: string; language?: string } {
  return (flags as Record<string, object | undefined>)[SYSTEM] ?? {};
}

function isForeign(document: Actor | Item): boolean {
  const { language = SOURCE_LANGUAGE } = ownFlags(document);
  return language !== packLanguage() && Boolean((document.system as Described).identifier);
}

/** Foundry's server may spell the same HTML another way. */
function canonical(innerHTML: string): string {
  return Object.assign(document.createElement("template"), { innerHTML }).innerHTML.replace(/\s/g, "");
}

/** HTML in which each of Foundry's `@UUID[…]{label}` links is only its label. */
export function withoutLinks(html: string): string {
  return html.replace(/@\w+\[[^\]]*\](?:{([^}]*)})?/g, "$1");
}

/** Call this before `descriptionOf`. It fetches nothing in a world of one language, and a failure leaves the stored words. */
export async function loadDescriptions(documents: readonly (Actor | Item)[]): Promise<void> {
  if (!documents.some(isForeign)) return;
  await (loading ??= fetch(`systems/${SYSTEM}/${DESCRIPTIONS_FILE}`)
    .then(async (response) => (shipped = (await response.json()) as Descriptions))
    .catch(() => (loading = undefined)));
}

/** In this client's language, unless somebody has changed it. */
export function descriptionOf(document: Actor | Item): string {
  const { ruleset = ownFlags(document).ruleset, identifier, description } = document.system as Described;
  const versions = isForeign(document) && shipped[shippedId(ruleset, document.type, identifier)];
  const isShipped = versions && Object.values(versions).map(canonical).includes(canonical(description));
  return isShipped ? versions[packLanguage()]! : description;
}
