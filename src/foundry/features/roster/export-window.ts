import { MOST_BYTES, MOST_FENCERS } from "../../../features/roster/csv.ts";
import type { Languages } from "../../../features/roster/spelling.ts";
import { writeRoster } from "../../../features/roster/write.ts";
import { worldRuleset } from "../../settings.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { ask, type TempoWindow } from "../../ui/window.ts";
import { t } from "../../words.ts";
import { firstOf } from "./import-view.ts";
import { draftOf, catalogueFor } from "./catalogue.ts";

export function download(text: string, name: string): void {
  foundry.utils.saveDataToFile(text, "text/csv", `${name}.csv`);
}

/** Those in a folder or its subfolders, or everyone. */
function actorsIn(id: string): Actor[] {
  const isIn = (folder: Folder | null): boolean => folder !== null && (folder.id === id || isIn(folder.folder));
  return game.actors.filter((actor) => actor.type === "fencer" && (!id || isIn(actor.folder)));
}

export async function openExport(languages: Languages): Promise<void> {
  const ruleset = worldRuleset();
  const catalogue = await catalogueFor(ruleset);
  let [folder, text] = ["", ""];
  const context = (): object => {
    const drafts = actorsIn(folder).map((actor) => draftOf(actor, ruleset));
    drafts.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
    const written = writeRoster(drafts, catalogue, languages);
    text = written.text;
    const folders = game.folders
      .filter(({ type }) => type === "Actor")
      .map(({ id, name }) => ({ id, label: `${name} (${actorsIn(id).length})`, selected: id === folder }));
    return {
      intro: t("roster.export.intro", { ruleset: t(`${ruleset.id}.name`) }),
      folders: [{ id: "", label: t("roster.export.all", { count: actorsIn("").length }) }, ...folders],
      inexact: firstOf(written.inexact, (item) => t("roster.export.item", item)),
      tooBig: drafts.length > MOST_FENCERS || new Blob([text]).size > MOST_BYTES,
      nobody: drafts.length === 0,
    };
  };
  const bind = (root: HTMLElement, window: TempoWindow): void =>
    listen(root, "change", {
      folder: (control) => {
        folder = String(valueOf(control));
        return window.render();
      },
    });
  const plan = { id: "roster-export", title: "roster.export.title", template: "roster-export", context, bind };
  if (await ask(plan, () => true)) download(text, t("roster.export.file"));
}
