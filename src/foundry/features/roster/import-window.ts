import type { LoadedRuleset } from "../../../core/ruleset.ts";
import { Refusal, say, type Text } from "../../../core/text.ts";
import { checkSize, decode } from "../../../features/roster/csv.ts";
import { type Entry, readRoster, type Roster } from "../../../features/roster/read.ts";
import { type Languages, tidy } from "../../../features/roster/spelling.ts";
import { writeTemplate } from "../../../features/roster/write.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { fieldIn } from "../../ui/controls.ts";
import { notify, t, words } from "../../words.ts";
import { ActorImport } from "./actor-import.ts";
import { download, RosterExport } from "./export-window.ts";
import { failureOf, rosterView, statusOf } from "./import-view.ts";
import { allLanguages } from "./languages.ts";
import { catalogueFor, type WorldCatalogue } from "./catalogue.ts";

const TYPING_PAUSE = 250;

/** What was in the box when the window was closed without adding it. */
let unsaved = "";

async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(say("roster.error.unreadable"));
  });
  return decode(new Uint8Array(bytes));
}

function refusalIn(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  throw error;
}

/** Reads a pasted or opened roster, previews it, and adds its fencers to the world. */
class RosterImport extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-roster",
    window: { title: "TEMPO.roster.title", resizable: true },
    position: { width: 780, height: 640 },
    actions: {
      add: RosterImport.#add,
      open: RosterImport.#pickFile,
      template: RosterImport.#saveTemplate,
      export: RosterImport.#openExport,
    },
  };

  static PARTS: Parts = {
    source: { template: templatePath("roster/source") },
    preview: { template: templatePath("roster/preview"), scrollable: [".tempo-roster-preview"] },
  };

  protected override readonly staticParts = ["source"];
  readonly #loadedRuleset: LoadedRuleset;
  readonly #languages: Languages;
  #catalogue: WorldCatalogue;
  /** What the preview was made from. */
  #text = "";
  #roster?: Roster;
  #refusal?: Text;
  #present = new Set<string>();
  #skips = true;
  #actorImport?: ActorImport;
  #busy = false;

  constructor(loadedRuleset: LoadedRuleset, catalogue: WorldCatalogue, languages: Languages) {
    super();
    this.#loadedRuleset = loadedRuleset;
    this.#catalogue = catalogue;
    this.#languages = languages;
  }

  protected override async _prepareContext(): Promise<object> {
    const roster = this.#roster;
    const valid = roster?.errors.length === 0;
    const count = this.#actorImport?.left.length ?? this.#wanted().length;
    const known = roster?.entries.filter(({ draft }) => this.#present.has(draft.name)).length ?? 0;
    const failed = this.#actorImport !== undefined && !this.#busy;
    return {
      intro: t("roster.intro", { ruleset: t(`${this.#loadedRuleset.ruleset.id}.name`) }),
      status: this.#status(),
      alarm: failed || this.#refusal !== undefined || roster?.errors.length,
      roster: roster && rosterView(this.#loadedRuleset, roster, (entry) => this.#isLeftOut(entry)),
      skip: valid && known > 0 && !this.#actorImport && { label: t("roster.skip", { count: known }), on: this.#skips },
      add: t(failed && this.#actorImport!.added.length > 0 ? "roster.addRest" : "roster.add", {
        count: valid ? count : 0,
      }),
      barred: !valid || count === 0 || this.#busy,
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const onInput = foundry.utils.debounce(() => void this.#previewIfEdited(), TYPING_PAUSE);
    const rows = fieldIn(this.element, "rows");
    rows.addEventListener("input", onInput);
    rows.value = unsaved;
    if (unsaved) onInput();
  }

  protected override async _preClose(options: never): Promise<void> {
    unsaved = this.#actorImport?.left.length === 0 ? "" : fieldIn(this.element, "rows").value;
    await super._preClose(options);
  }

  protected override async _onChangeControl(control: Control): Promise<void> {
    if (control.name === "file") await this.#readFile(control as HTMLInputElement);
    if (control.name === "skip") this.#skips = (control as HTMLInputElement).checked;
  }

  #status(): string {
    const actorImport = this.#actorImport;
    if (actorImport && !this.#busy) return failureOf(actorImport);
    if (actorImport) {
      const done = actorImport.added.length;
      return t("roster.adding", { done, count: done + actorImport.left.length });
    }
    return this.#refusal ? words(this.#refusal) : this.#roster ? statusOf(this.#roster) : "";
  }

  #isLeftOut({ draft }: Entry): boolean {
    return this.#skips && this.#present.has(draft.name);
  }

  #wanted(): Entry[] {
    return this.#roster?.entries.filter((entry) => !this.#isLeftOut(entry)) ?? [];
  }

  async #previewIfEdited(): Promise<void> {
    if (this.isOpen && !this.#busy && fieldIn(this.element, "rows").value !== this.#text) await this.#preview();
  }

  async #preview(refusal?: Text): Promise<void> {
    // The GM may just have made the item that an error named.
    this.#catalogue = await catalogueFor(this.#loadedRuleset.ruleset);
    if (!this.isOpen) return;
    this.#text = fieldIn(this.element, "rows").value;
    this.#present = new Set(game.actors.map(({ name }) => tidy(name)));
    this.#roster = this.#actorImport = undefined;
    this.#refusal = refusal;
    try {
      if (!refusal && this.#text.trim()) this.#roster = readRoster(this.#text, this.#catalogue, this.#languages);
    } catch (error) {
      this.#refusal = refusalIn(error);
    }
    await this.render();
  }

  async #readFile(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    // Emptied, so that picking the same file again after mending it is a change too.
    picker.value = "";
    if (!file || this.#busy) return;
    const read = await textOf(file).catch(refusalIn);
    if (typeof read !== "string") return this.#preview(read);
    // The text goes in the box, where an error can be mended on the spot.
    fieldIn(this.element, "rows").value = read;
    await this.#preview(read.trim() ? undefined : say("roster.error.empty"));
  }

  static #pickFile(this: RosterImport): void {
    fieldIn(this.element, "file").click();
  }

  static #saveTemplate(this: RosterImport): void {
    download(writeTemplate(this.#catalogue, this.#languages), t("roster.templateFile"));
  }

  static async #openExport(this: RosterImport): Promise<void> {
    await new RosterExport(await catalogueFor(worldRuleset()), this.#languages).open();
  }

  static async #add(this: RosterImport): Promise<void> {
    // Only what has been previewed is ever added.
    if (fieldIn(this.element, "rows").value !== this.#text) return this.#previewIfEdited();
    if (this.#busy || this.#roster?.errors.length !== 0 || this.#wanted().length === 0) return;
    const actorImport = (this.#actorImport ??= new ActorImport(this.#catalogue, this.#wanted()));
    const folder = tidy(fieldIn(this.element, "folder").value);
    this.#busy = true;
    await this.render();
    // Drawing the whole preview again after each batch would slow a long import.
    await actorImport.run(
      folder,
      () => this.isOpen && this.element.querySelector("[role=status]")!.replaceChildren(this.#status()),
    );
    this.#busy = false;
    if (actorImport.left.length === 0) {
      notify("info", t("roster.added", { count: actorImport.added.length }));
      await this.close({ animate: false });
    } else if (this.isOpen) await this.render();
    else notify("error", failureOf(actorImport));
  }
}

export async function openImport(): Promise<void> {
  const open = foundry.applications.instances.get("tempo-roster");
  // A second click must not throw away what has been pasted.
  if (open) return open.bringToFront();
  const ruleset = worldRuleset();
  const needs = await Promise.all([loadWorldRuleset(ruleset), catalogueFor(ruleset), allLanguages()]);
  await new RosterImport(...needs).open();
}
