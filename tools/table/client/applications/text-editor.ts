import { escapeHTML } from "../../shared/objects.ts";
import { button, cleanHTML, getDragEventData, h, icon, setDragData } from "../core/dom.ts";
import { fromUuid } from "../documents/uuid.ts";
import { prepareSecrets } from "./secrets.ts";

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/g;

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

export interface Enricher {
  readonly id?: string;
  readonly pattern: RegExp;
  readonly enricher: (match: RegExpMatchArray) => Promise<HTMLElement | null>;
  readonly onRender?: (element: HTMLElement) => unknown;
}

/** It wraps what an enricher with `onRender` has made, and calls that when it comes onto the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
customElements.define("enriched-content", EnrichedContent);

async function enrich(root: Node, { id, pattern, enricher, onRender }: Enricher): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const made = await enricher(match);
      if (!made) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      const wrapper = id && onRender ? document.createElement("enriched-content") : undefined;
      wrapper?.setAttribute("enricher", id!);
      wrapper?.append(made);
      found.replaceWith(wrapper ?? made);
    }
  }
}

export async function enrichHTML(html: string | null, { secrets = false } = {}): Promise<string> {
  const links: Enricher = { pattern: LINK, enricher: ([, uuid = "", label]) => drawLink(uuid, label) };
  const needed = [links, ...CONFIG.TextEditor.enrichers].filter(({ pattern }) => html?.match(pattern));
  if (needed.length === 0 && !html?.includes("<section")) return html ?? "";
  const holder = h("template");
  holder.innerHTML = html!;
  prepareSecrets(holder.content, secrets);
  for (const enricher of needed) await enrich(holder.content, enricher);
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
