import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { Refusal, say, type Text } from "../../../core/text.ts";
import { checkSize, decode } from "../../../features/roster/csv.ts";
import { type Entry, readRoster, type Roster } from "../../../features/roster/read.ts";
import { type Languages, tidy } from "../../../features/roster/spelling.ts";
import { writeTemplate } from "../../../features/roster/write.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { fieldIn, openWindow, type TempoWindow } from "../../ui/window.ts";
import { notify, t, words } from "../../words.ts";
import { Enlistment } from "./enlistment.ts";
import { download, openExport } from "./export-window.ts";
import { failureOf, rosterView, verdictOn } from "./import-view.ts";
import { allLanguages } from "./languages.ts";
import { catalogueFor, type WorldCatalogue } from "./catalogue.ts";

const TYPING_PAUSE = 250;

async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(say("roster.error.unreadable"));
  });
  return decode(new Uint8Array(bytes));
}

function reasonOf(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  throw error;
}

class Import {
  readonly #loadedRuleset: LoadedRuleset;
  readonly #languages: Languages;
  #catalogue: WorldCatalogue;
  #root!: HTMLElement;
  #window!: TempoWindow;
  /** What the preview was made from. */
  #text = "";
  #roster?: Roster;
  #refusal?: Text;
  #present = new Set<string>();
  #skips = true;
  #enlistment?: Enlistment;
  #busy = false;

  constructor(loadedRuleset: LoadedRuleset, catalogue: WorldCatalogue, languages: Languages) {
    this.#loadedRuleset = loadedRuleset;
    this.#catalogue = catalogue;
    this.#languages = languages;
  }

  context(): object {
    const roster = this.#roster;
    const sound = roster?.errors.length === 0;
    const count = this.#enlistment?.left.length ?? this.#wanted().length;
    const known = roster?.entries.filter(({ draft }) => this.#present.has(draft.name)).length ?? 0;
    const failed = this.#enlistment !== undefined && !this.#busy;
    return {
      intro: t("roster.intro", { ruleset: t(`${this.#loadedRuleset.ruleset.id}.name`) }),
      status: this.#status(),
      alarm: failed || this.#refusal !== undefined || roster?.errors.length,
      roster: roster && rosterView(this.#loadedRuleset, roster, (entry) => this.#isLeftOut(entry)),
      skip: sound && known > 0 && !this.#enlistment && { label: t("roster.skip", { count: known }), on: this.#skips },
      add: t(failed && this.#enlistment!.added.length > 0 ? "roster.addRest" : "roster.add", {
        count: sound ? count : 0,
      }),
      barred: !sound || count === 0 || this.#busy,
    };
  }

  bind(root: HTMLElement, window: TempoWindow): void {
    this.#root = root;
    this.#window = window;
    const rows = fieldIn(root, "rows");
    rows.addEventListener(
      "input",
      foundry.utils.debounce(() => void this.#follow(), TYPING_PAUSE),
    );
    listen(root, "click", {
      add: () => this.#add(),
      open: () => fieldIn(root, "file").click(),
      template: () => download(writeTemplate(this.#catalogue, this.#languages), t("roster.templateFile")),
      export: () => openExport(this.#languages),
    });
    listen(root, "change", {
      file: (control) => this.#open(control as HTMLInputElement),
      skip: (control) => {
        this.#skips = valueOf(control) === true;
        return window.render();
      },
    });
  }

  #status(): string {
    const enlistment = this.#enlistment;
    if (enlistment && !this.#busy) return failureOf(enlistment);
    if (enlistment) {
      const done = enlistment.added.length;
      return t("roster.adding", { done, count: done + enlistment.left.length });
    }
    return this.#refusal ? words(this.#refusal) : this.#roster ? verdictOn(this.#roster) : "";
  }

  #isLeftOut({ draft }: Entry): boolean {
    return this.#skips && this.#present.has(draft.name);
  }

  #wanted(): Entry[] {
    return this.#roster?.entries.filter((entry) => !this.#isLeftOut(entry)) ?? [];
  }

  async #follow(): Promise<void> {
    if (!this.#busy && fieldIn(this.#root, "rows").value !== this.#text) await this.#preview();
  }

  async #preview(refusal?: Text): Promise<void> {
    // The GM may just have made the item that an error named.
    this.#catalogue = await catalogueFor(this.#loadedRuleset.ruleset);
    this.#text = fieldIn(this.#root, "rows").value;
    this.#present = new Set(game.actors.map(({ name }) => tidy(name)));
    this.#roster = this.#enlistment = undefined;
    this.#refusal = refusal;
    try {
      if (!refusal && this.#text.trim()) this.#roster = readRoster(this.#text, this.#catalogue, this.#languages);
    } catch (error) {
      this.#refusal = reasonOf(error);
    }
    if (this.#window.isOpen) await this.#window.render();
  }

  async #open(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    // Emptied, so that picking the same file again after mending it is a change too.
    picker.value = "";
    if (!file || this.#busy) return;
    const read = await textOf(file).catch(reasonOf);
    if (typeof read !== "string") return this.#preview(read);
    // The text goes in the box, where an error can be mended on the spot.
    fieldIn(this.#root, "rows").value = read;
    await this.#preview(read.trim() ? undefined : say("roster.error.empty"));
  }

  async #add(): Promise<void> {
    // Only what has been previewed is ever added.
    if (fieldIn(this.#root, "rows").value !== this.#text) return this.#follow();
    if (this.#busy || this.#roster?.errors.length !== 0 || this.#wanted().length === 0) return;
    const enlistment = (this.#enlistment ??= new Enlistment(this.#catalogue, this.#wanted()));
    const redraw = (): unknown => this.#window.isOpen && this.#window.render();
    // Drawing the whole preview again after each batch would slow a long import.
    const progress = (): void => this.#root.querySelector("[role=status]")!.replaceChildren(this.#status());
    this.#busy = true;
    await redraw();
    await enlistment.run(tidy(fieldIn(this.#root, "folder").value), progress);
    this.#busy = false;
    if (enlistment.left.length === 0) {
      notify("info", t("roster.added", { count: enlistment.added.length }));
      await this.#window.close({ animate: false });
    } else if (this.#window.isOpen) await redraw();
    else notify("error", failureOf(enlistment));
  }
}

export async function openImport(): Promise<void> {
  const open = foundry.applications.instances.get("tempo-roster");
  // A second click must not throw away what has been pasted.
  if (open) return open.bringToFront();
  const ruleset = worldRuleset();
  const work = new Import(...(await Promise.all([loadWorldRuleset(ruleset), catalogueFor(ruleset), allLanguages()])));
  await openWindow({
    id: "roster",
    title: "roster.title",
    template: "roster",
    width: 780,
    height: 640,
    context: () => work.context(),
    bind: (root, window) => work.bind(root, window),
  });
}
