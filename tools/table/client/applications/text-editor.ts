import { escapeHTML } from "../../shared/objects.ts";
import { button, cleanHTML, getDragEventData, h, icon, setDragData } from "../core/dom.ts";
import { fromUuid } from "../documents/uuid.ts";

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/;

async function drawLink(uuid: string, label: string | undefined): Promise<HTMLElement> {
  const linked = await fromUuid(uuid);
  const attributes = {
    class: `content-link${linked ? "" : " broken"}`,
    href: "#",
    "data-link": true,
    "data-uuid": uuid,
  };
  return h("a", attributes, icon(linked ? "book-open" : "link-slash"), label ?? linked?.name ?? uuid);
}

export async function enrichHTML(html: string | null): Promise<string> {
  if (!html?.includes("@UUID[")) return html ?? "";
  const holder = h("template");
  holder.innerHTML = html;
  const walker = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    const pieces = text.data.split(LINK);
    const nodes: (Node | string)[] = [pieces[0] ?? ""];
    for (let i = 1; i < pieces.length; i += 3)
      nodes.push(await drawLink(pieces[i] ?? "", pieces[i + 1]), pieces[i + 2] ?? "");
    text.replaceWith(...nodes);
  }
  return holder.innerHTML;
}

export async function openDocument(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  if (found?.documentName === "JournalEntryPage") await found.parent?.sheet?.render({ force: true, pageId: found.id });
  else if (found?.sheet) await found.sheet.render({ force: true });
  else ui.notifications.warn(`${escapeHTML(found?.name ?? uuid)} has no sheet to open.`);
}

export function activateContentLinks(): void {
  const uuidAt = ({ target }: Event): string | undefined =>
    target instanceof Element ? target.closest<HTMLElement>("a[data-link]")?.dataset.uuid : undefined;
  addEventListener("click", (event) => {
    const uuid = uuidAt(event);
    if (!uuid) return;
    event.preventDefault();
    void openDocument(uuid);
  });
  addEventListener("dragstart", (event) => {
    const uuid = uuidAt(event);
    if (uuid) setDragData(event, { type: uuid.split(".").at(-2), uuid });
  });
}

export const TextEditor = { implementation: { enrichHTML, getDragEventData } };

/** `<prose-mirror name value toggled>`: shows its children until it is opened, and reports a change when it is saved. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value = "";
  #content: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** While the editor is open, what it holds now. */
  get value(): string {
    return this.classList.contains("active") ? cleanHTML(this.#content?.innerHTML ?? "") : this.#value;
  }

  connectedCallback(): void {
    if (this.#content) return;
    this.#value = this.getAttribute("value") ?? "";
    const content = (this.#content = h("div", { class: "editor-content" }, ...this.childNodes));
    const toggle = button({ class: "icon toggle", "aria-label": "Edit" }, icon("pen-to-square"));
    const setOpen = (open: boolean): void => {
      content.innerHTML = cleanHTML(this.#value);
      this.classList.toggle("active", open);
      Object.assign(content, {
        contentEditable: String(open),
        role: open ? "textbox" : null,
        ariaLabel: open ? "Text" : null,
      });
      toggle.ariaLabel = open ? "Save" : "Edit";
      toggle.replaceChildren(icon(open ? "floppy-disk" : "pen-to-square"));
    };
    toggle.addEventListener("click", () => {
      if (!content.isContentEditable) {
        setOpen(true);
        return content.focus();
      }
      this.#value = cleanHTML(content.innerHTML);
      setOpen(!this.hasAttribute("toggled"));
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    this.append(toggle, content);
    if (!this.hasAttribute("toggled")) setOpen(true);
  }
}
