import { Refusal, say } from "../../../core/text.ts";
import { excerpt, LONGEST_QUERY, searcher, wordsOf } from "../../../features/lookup/search.ts";
import { worldRuleset } from "../../settings.ts";
import { openSheet, rulesetChoices } from "../../sheets/common.ts";
import { addGear } from "../../sheets/gear.ts";
import { dataOf, listen, valueOf } from "../../ui/controls.ts";
import { openWindow, type TempoWindow } from "../../ui/window.ts";
import { notify, t } from "../../words.ts";
import { comparisonView, MOST_COMPARED } from "./compare.ts";
import { type Entry, KINDS, readEntries } from "./entries.ts";

/** Results drawn at a time. */
const PAGE = 50;
/** Just clear of Foundry's scene controls. */
const LEFT = 100;

export interface Start {
  /** Whom items are added to. */
  readonly actor?: Actor;
  readonly ruleset?: string;
}

function usualActor(): Actor | undefined {
  const selected = canvas.ready ? canvas.tokens?.controlled[0]?.actor : undefined;
  return selected ?? game.user.character ?? (game.user.isGM ? undefined : game.actors.find(({ isOwner }) => isOwner));
}

function open(entry: Entry): Promise<void> {
  if (entry.kind !== "rule") return openSheet(entry.document);
  return openSheet(entry.document.parent, { pageId: entry.document.id });
}

class Lookup {
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #search: (words: readonly string[]) => Entry[];
  readonly #compared = new Set<Item>();
  /** An empty ruleset or kind lets all through. */
  readonly #filters: Record<"query" | "ruleset" | "kind", string>;
  /** An unlinked token's actor is in no collection, so it is kept here. */
  readonly #first: Actor | undefined;
  readonly #ruleset: string;
  #recipient: string;
  #shown = PAGE;

  constructor(entries: readonly Entry[], { actor = usualActor(), ruleset = worldRuleset().id }: Start) {
    this.#entries = new Map(entries.map((entry) => [entry.uuid, entry]));
    this.#search = searcher(entries);
    this.#filters = { query: "", ruleset, kind: "" };
    this.#first = actor;
    this.#ruleset = ruleset;
    this.#recipient = actor?.uuid ?? "";
  }

  #recipients(): Actor[] {
    const actors = game.actors.contents.toSorted((a, b) => a.name.localeCompare(b.name));
    const token = this.#first?.isToken ? [this.#first] : [];
    return [...token, ...actors].filter(({ isOwner, type }) => isOwner && type === "fencer");
  }

  #entryView(entry: Entry, words: readonly string[], canAdd: boolean): object {
    const { uuid, name, kind, ruleset, details, text } = entry;
    const home = ruleset && !this.#filters.ruleset ? [t(`${ruleset}.name`)] : [];
    return {
      uuid,
      name,
      img: kind === "rule" ? undefined : entry.document.img,
      about: [t(`lookup.kind.${kind}`), ...home, ...details].join(" · "),
      excerpt: excerpt(text, words),
      comparable: kind === "weapon" || kind === "armor",
      compared: this.#compared.has(entry.document as Item),
      addable: canAdd && kind !== "rule" && kind !== "fencer",
      importable: game.user.isGM && kind === "fencer",
    };
  }

  context(): object {
    const { query, ruleset, kind } = this.#filters;
    const words = wordsOf(query);
    const matches = this.#search(words);
    const found = matches.filter(
      (entry) => (!kind || entry.kind === kind) && (!ruleset || !entry.ruleset || entry.ruleset === ruleset),
    );
    const recipients = this.#recipients();
    return {
      longest: LONGEST_QUERY,
      rulesets: rulesetChoices(ruleset),
      kinds: KINDS.map((id) => ({ id, label: t(`lookup.kinds.${id}`), selected: id === kind })),
      recipients: recipients.map(({ uuid, name }) => ({ uuid, name, selected: uuid === this.#recipient })),
      count: found.length,
      filteredOut: words.length > 0 ? matches.length - found.length : 0,
      found: found.slice(0, this.#shown).map((entry) => this.#entryView(entry, words, recipients.length > 0)),
      more: found.length > this.#shown,
      tables: comparisonView([...this.#compared]),
    };
  }

  #filter(changes: Partial<Record<string, string>>, root: HTMLElement): void {
    Object.assign(this.#filters, changes);
    this.#shown = PAGE;
    root.querySelector(".tempo-found")!.scrollTop = 0;
  }

  #compare(item: Item, control: HTMLElement): void {
    if (this.#compared.delete(item)) return;
    if (this.#compared.size >= MOST_COMPARED) {
      (control as HTMLInputElement).checked = false;
      throw new Refusal(say("lookup.tooMany", { most: MOST_COMPARED }));
    }
    this.#compared.add(item);
  }

  async #add(item: Item, root: HTMLElement): Promise<void> {
    const actor = this.#recipients().find(({ uuid }) => uuid === this.#recipient);
    if (!actor) {
      root.querySelector<HTMLElement>("[data-change=recipient]")?.focus();
      throw new Refusal(say("lookup.toWhom"));
    }
    if (await addGear(actor, item, this.#ruleset))
      notify("info", t("lookup.added", { item: item.name, name: actor.name }));
  }

  async #import({ pack, id, name }: Actor): Promise<void> {
    const actor = await game.actors.importFromCompendium(game.packs.get(pack!) as never, id!);
    if (actor) notify("info", t("lookup.imported", { name }));
  }

  bind(root: HTMLElement, window: TempoWindow): void {
    const entryAt = (control: HTMLElement): Entry => this.#entries.get(dataOf(control, "entry")!)!;
    const redrawing = (work: (control: HTMLElement) => unknown) => async (control: HTMLElement) => {
      work(control);
      await window.render();
    };
    const filter = redrawing((control) => this.#filter({ [control.dataset.filter!]: String(valueOf(control)) }, root));
    const compare = redrawing((control) => this.#compare(entryAt(control).document as Item, control));
    const toSearch = (): void => root.querySelector<HTMLElement>("[type=search]")!.focus();
    root.addEventListener("input", ({ target }) => {
      if ((target as HTMLElement).dataset.filter) void filter(target as HTMLElement);
    });
    listen(root, "change", { compare, recipient: (control) => (this.#recipient = String(valueOf(control))) });
    listen(root, "click", {
      open: (control) => open(entryAt(control)),
      add: (control) => this.#add(entryAt(control).document as Item, root),
      import: (control) => this.#import(entryAt(control).document as Actor),
      // Each of these buttons goes away, and would take the focus with it.
      drop: (control) => compare(control).then(toSearch),
      clear: (control) => redrawing(() => this.#compared.clear())(control).then(toSearch),
      widen: (control) => redrawing(() => this.#filter({ ruleset: "", kind: "" }, root))(control).then(toSearch),
      more: async () => {
        const next = this.#shown;
        this.#shown += PAGE;
        await window.render();
        root.querySelectorAll<HTMLElement>(".tempo-found .name")[next]?.focus();
      },
    });
    root.addEventListener("dragstart", ({ target, dataTransfer }) => {
      // Dragged text has no dataset, and `instanceof` fails in a detached window.
      if (!(target as Partial<HTMLElement>).dataset?.entry) return;
      dataTransfer!.setData("text/plain", JSON.stringify(entryAt(target as HTMLElement).document.toDragData()));
    });
  }
}

export async function openLookup(start: Start = {}): Promise<TempoWindow> {
  const lookup = new Lookup(await readEntries(), start);
  const window = await openWindow({
    id: "lookup",
    title: "lookup.title",
    template: "lookup",
    width: 560,
    height: 640,
    context: () => lookup.context(),
    bind: (root, window) => lookup.bind(root, window),
  });
  // Sheets open in the middle, and must stay in sight to be dragged to.
  window.setPosition({ left: LEFT });
  return window;
}
