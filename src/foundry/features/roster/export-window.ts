import { MOST_BYTES, MOST_FENCERS } from "../../../features/roster/csv.ts";
import type { Languages } from "../../../features/roster/spelling.ts";
import { writeRoster } from "../../../features/roster/write.ts";
import { templatePath } from "../../system.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { t } from "../../words.ts";
import { lacksOf } from "../fit-out/unfitted.ts";
import { firstOf } from "./import-view.ts";
import { draftOf, type WorldCatalogue } from "./catalogue.ts";

export function download(text: string, name: string): void {
  foundry.utils.saveDataToFile(text, "text/csv", `${name}.csv`);
}

/** Those in a folder or its subfolders, or everyone. */
function actorsIn(id: string): Actor[] {
  const isIn = (folder: Folder | null): boolean => folder !== null && (folder.id === id || isIn(folder.folder));
  return game.actors.filter((actor) => actor.type === "fencer" && (!id || isIn(actor.folder)));
}

/** Saves the world's fencers as a CSV file that the import reads back. */
export class RosterExport extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-roster-export",
    window: { title: "TEMPO.roster.export.title" },
    form: { handler: RosterExport.#submit, closeOnSubmit: true },
  };

  static PARTS: Parts = { body: { template: templatePath("roster/export") } };

  readonly #catalogue: WorldCatalogue;
  readonly #languages: Languages;
  #folder = "";
  #csv = "";

  constructor(catalogue: WorldCatalogue, languages: Languages) {
    super();
    this.#catalogue = catalogue;
    this.#languages = languages;
  }

  protected override async _prepareContext(): Promise<object> {
    const { ruleset } = this.#catalogue;
    const isForeign = (actor: Actor): boolean => {
      const lacks = lacksOf(actor, ruleset);
      return lacks?.home !== undefined && lacks.statistics;
    };
    const actors = actorsIn(this.#folder);
    const drafts = actors.filter((actor) => !isForeign(actor)).map((actor) => draftOf(actor, ruleset));
    drafts.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
    const { text, inexact } = writeRoster(drafts, this.#catalogue, this.#languages);
    this.#csv = text;
    const folders = game.folders
      .filter(({ type }) => type === "Actor")
      .map(({ id, name }) => ({ id, label: `${name} (${actorsIn(id).length})`, selected: id === this.#folder }));
    return {
      intro: t("roster.export.intro", { ruleset: t(`${ruleset.id}.name`) }),
      folders: [{ id: "", label: t("roster.export.all", { count: actorsIn("").length }) }, ...folders],
      inexact: firstOf(inexact, (item) => t("roster.export.item", item)),
      leftOut: firstOf(actors.filter(isForeign), ({ name }) => name),
      tooBig: drafts.length > MOST_FENCERS || new Blob([text]).size > MOST_BYTES,
      nobody: drafts.length === 0,
    };
  }

  /** Core's Escape closes every window, and the import is open behind this one. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  protected override _onChangeControl({ value }: Control): void {
    this.#folder = value;
  }

  static #submit(this: RosterExport): void {
    download(this.#csv, t("roster.export.file"));
  }
}
