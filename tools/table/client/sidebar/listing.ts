import type { Data } from "../../shared/objects.ts";
import { openDocument } from "../applications/text-editor.ts";
import { type Child, h, icon, setDragData } from "../core/dom.ts";

export interface Entry {
  source: Data;
  type: string;
  uuid: string;
  controls?: Child[];
}

function drawEntry({ source, type, uuid, controls = [] }: Entry): HTMLElement {
  const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid });
  const onclick = (event: Event): Promise<void> => (event.preventDefault(), openDocument(uuid));
  const picture =
    typeof source.img === "string" ? h("img", { src: source.img, alt: "", draggable: "false" }) : icon("book-open");
  const link = h(
    "a",
    { class: "entry-name", href: "#", draggable: "false", "data-key": uuid, onclick },
    picture,
    String(source.name),
  );
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": String(source._id), draggable: "true", ondragstart },
    link,
    ...controls,
  );
}

function byName(a: Data, b: Data): number {
  return String(a.name).localeCompare(String(b.name), undefined, { numeric: true });
}

/** Entries under their folders. One whose folder is not there is listed at the top. */
export function drawListing(entries: Entry[], folders: Data[], parent: unknown = null): HTMLElement {
  const isHere = ({ folder }: Data): boolean => (folders.some(({ _id }) => _id === folder) ? folder : null) === parent;
  const branches = folders
    .filter(isHere)
    .sort(byName)
    .map((folder) => {
      const summary = h("summary", {}, icon("folder-open"), String(folder.name));
      return h(
        "li",
        { class: "folder" },
        h("details", { open: true }, summary, drawListing(entries, folders, folder._id)),
      );
    });
  const leaves = entries.filter(({ source }) => isHere(source)).sort((a, b) => byName(a.source, b.source));
  return h("ol", { class: "directory-list plain" }, ...branches, ...leaves.map(drawEntry));
}
