import { Refusal, say } from "../../../core/text.ts";
import { type Found, LONGEST_QUERY, Search } from "../../../features/lookup/search.ts";
import { selectedTokens } from "../../play/token-of.ts";
import { worldRuleset } from "../../settings.ts";
import { openSheet, rulesetChoices } from "../../sheets/common.ts";
import { addGear } from "../../sheets/gear.ts";
import { templatePath } from "../../system.ts";
import { packLanguage } from "../../translated.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { dataOf, fieldIn } from "../../ui/controls.ts";
import { notify, t } from "../../words.ts";
import { comparisonView, MOST_COMPARED } from "./compare.ts";
import { type Entry, KINDS, readEntries } from "./entries.ts";

/** Results drawn at a time. */
const PAGE = 50;
/** Just clear of Foundry's scene controls. Sheets open in the middle, and must stay in sight to be dragged to. */
const LEFT = 100;

export interface LookupOptions {
  /** Whom items are added to. */
  readonly actor?: Actor;
  readonly ruleset?: string;
}

function usualActor(): Actor | undefined {
  const selected = selectedTokens()[0]?.actor;
  return selected ?? game.user.character ?? (game.user.isGM ? undefined : game.actors.find(({ isOwner }) => isOwner));
}

function openEntry(entry: Entry): Promise<void> {
  if (entry.kind !== "rule") return openSheet(entry.document);
  return openSheet(entry.document.parent, { pageId: entry.document.id });
}

/** One search over the rules, gear and fencers. */
class LookupWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-lookup",
    window: { title: "TEMPO.lookup.title", resizable: true },
    position: { width: 560, height: 640, left: LEFT },
    actions: {
      open: LookupWindow.#open,
      add: LookupWindow.#add,
      import: LookupWindow.#import,
      drop: LookupWindow.#stopComparing,
      clear: LookupWindow.#clearComparison,
      widen: LookupWindow.#clearFilters,
      more: LookupWindow.#showMore,
    },
  };

  static PARTS: Parts = {
    filters: { template: templatePath("lookup/filters") },
    results: { template: templatePath("lookup/results"), scrollable: [".tempo-found", ".tempo-compared"] },
  };

  protected override readonly staticParts = ["filters"];
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #search: Search<Entry>;
  readonly #compared = new Set<Item>();
  /** An empty ruleset or kind lets all through. */
  readonly #filters: Record<"query" | "ruleset" | "kind", string>;
  /** An unlinked token's actor is in no collection, so it is kept here. */
  readonly #initialActor: Actor | undefined;
  readonly #ruleset: string;
  #recipient: string;
  #shown = PAGE;

  constructor(entries: readonly Entry[], { actor = usualActor(), ruleset = worldRuleset().id }: LookupOptions) {
    super();
    this.#entries = new Map(entries.map((entry) => [entry.uuid, entry]));
    this.#search = new Search(entries, packLanguage());
    this.#filters = { query: "", ruleset, kind: "" };
    this.#initialActor = actor;
    this.#ruleset = ruleset;
    this.#recipient = actor?.uuid ?? "";
  }

  #recipients(): Actor[] {
    const actors = game.actors.contents.toSorted((a, b) => a.name.localeCompare(b.name));
    const token = this.#initialActor?.isToken ? [this.#initialActor] : [];
    return [...token, ...actors].filter(({ isOwner, type }) => isOwner && type === "fencer");
  }

  #entryView(found: Found<Entry>, canAdd: boolean): object {
    const { entry } = found;
    const { uuid, name, kind, ruleset, details } = entry;
    const home = ruleset && !this.#filters.ruleset ? [t(`${ruleset}.name`)] : [];
    return {
      uuid,
      name,
      img: kind === "rule" ? undefined : entry.document.img,
      about: [t(`lookup.kind.${kind}`), ...home, ...details].join(" · "),
      excerpt: this.#search.excerpt(found),
      comparable: kind === "weapon" || kind === "armor",
      compared: this.#compared.has(entry.document as Item),
      addable: canAdd && kind !== "rule" && kind !== "fencer",
      importable: game.user.isGM && kind === "fencer",
    };
  }

  protected override async _prepareContext(): Promise<object> {
    const { query, ruleset, kind } = this.#filters;
    const matches = this.#search.find(query);
    const found = matches.filter(
      ({ entry }) => (!kind || entry.kind === kind) && (!ruleset || !entry.ruleset || entry.ruleset === ruleset),
    );
    const recipients = this.#recipients();
    return {
      longest: LONGEST_QUERY,
      rulesets: rulesetChoices(ruleset),
      kinds: KINDS.map((id) => ({ id, label: t(`lookup.kinds.${id}`), selected: id === kind })),
      recipients: recipients.map(({ uuid, name }) => ({ uuid, name, selected: uuid === this.#recipient })),
      count: found.length,
      filteredOut: query.trim() ? matches.length - found.length : 0,
      found: found.slice(0, this.#shown).map((one) => this.#entryView(one, recipients.length > 0)),
      more: found.length > this.#shown,
      tables: await comparisonView([...this.#compared]),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as Control;
      if (!Object.hasOwn(this.#filters, name)) return;
      this.#filter({ [name]: value });
      void this.render();
    });
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      // Dragged text has no dataset, and `instanceof` fails in a detached window.
      if (!(target as Partial<HTMLElement>).dataset?.entry) return;
      dataTransfer!.setData("text/plain", JSON.stringify(this.#entryAt(target as HTMLElement).document.toDragData()));
    });
  }

  /** A filter acts as it is typed. A second redraw, as the focus leaves it, would replace the row being dragged. */
  protected override _onChangeForm(config: never, event: Event): void {
    if (!Object.hasOwn(this.#filters, (event.target as Control).name)) super._onChangeForm(config, event);
  }

  protected override _onChangeControl(control: Control): void {
    if (control.name === "recipient") return void (this.#recipient = control.value);
    const item = this.#entryAt(control).document as Item;
    if (this.#compared.delete(item)) return;
    if (this.#compared.size >= MOST_COMPARED) throw new Refusal(say("lookup.tooMany", { most: MOST_COMPARED }));
    this.#compared.add(item);
  }

  #entryAt(element: HTMLElement): Entry {
    return this.#entries.get(dataOf(element, "entry")!)!;
  }

  #filter(changes: Partial<Record<string, string>>): void {
    Object.assign(this.#filters, changes);
    this.#shown = PAGE;
    this.element.querySelector(".tempo-found")!.scrollTop = 0;
  }

  /** For a button that the redraw removes, which would otherwise take the focus with it. */
  async #redrawAndFocusSearch(): Promise<void> {
    await this.renderAll();
    fieldIn(this.element, "query").focus();
  }

  static #open(this: LookupWindow, _event: Event, target: HTMLElement): Promise<void> {
    return openEntry(this.#entryAt(target));
  }

  static async #add(this: LookupWindow, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.#entryAt(target).document as Item;
    const actor = this.#recipients().find(({ uuid }) => uuid === this.#recipient);
    if (!actor) {
      fieldIn(this.element, "recipient")?.focus();
      throw new Refusal(say("lookup.toWhom"));
    }
    if (await addGear(actor, item, this.#ruleset))
      notify("info", t("lookup.added", { item: item.name, name: actor.name }));
  }

  static async #import(this: LookupWindow, _event: Event, target: HTMLElement): Promise<void> {
    const { pack, id, name } = this.#entryAt(target).document as Actor;
    const actor = await game.actors.importFromCompendium(game.packs.get(pack!) as never, id!);
    if (actor) notify("info", t("lookup.imported", { name }));
  }

  static #stopComparing(this: LookupWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#compared.delete(this.#entryAt(target).document as Item);
    return this.#redrawAndFocusSearch();
  }

  static #clearComparison(this: LookupWindow): Promise<void> {
    this.#compared.clear();
    return this.#redrawAndFocusSearch();
  }

  static #clearFilters(this: LookupWindow): Promise<void> {
    this.#filter({ ruleset: "", kind: "" });
    return this.#redrawAndFocusSearch();
  }

  static async #showMore(this: LookupWindow): Promise<void> {
    const next = this.#shown;
    this.#shown += PAGE;
    await this.render();
    this.element.querySelectorAll<HTMLElement>(".tempo-found .name")[next]?.focus();
  }
}

export async function openLookup(options: LookupOptions = {}): Promise<void> {
  await new LookupWindow(await readEntries(), options).open();
}
