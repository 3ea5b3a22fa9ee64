import { type Data, escapeHTML } from "../../shared/objects.ts";
import { type ContextMenuEntry, coreEntry } from "../applications/context-menu.ts";
import { DrawnApplication } from "../applications/drawn.ts";
import { h, select } from "../core/dom.ts";
import { Roll } from "../core/roll.ts";
import { isV14 } from "../core/strict.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { tabOptions } from "./sidebar.ts";

const BATCH = 50;
const MODES = { public: "Public Roll", gm: "Private GM Roll", blind: "Blind GM Roll", self: "Self Roll" };

export function modeSetting(): { key: string; choices: Record<string, string> } {
  const choices = Object.entries(MODES).map(([mode, label]) => [isV14() ? mode : `${mode}roll`, label] as const);
  return { key: isV14() ? "messageMode" : "rollMode", choices: Object.fromEntries(choices) };
}

export class ChatLog extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = tabOptions("chat");
  readonly #log = h("ol", { class: "chat-log plain" });
  readonly #scroller = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" },
    this.#log,
  );
  /** The messages before the first in the log, oldest first. */
  #unshown: ChatMessage[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #pinned = 0;

  /** As of the last scrolling. A card that grows does not change it, and does not scroll the log. */
  isAtBottom = true;
  readonly popout = undefined;

  protected draw(): HTMLElement[] {
    const { key, choices } = modeSetting();
    const onchange = (): Promise<unknown> => game.settings.set("core", key, mode.value);
    const mode = select(
      { id: "roll-mode", "aria-label": "Roll mode", onchange },
      choices,
      String(game.settings.get("core", key)),
    );
    const input = h("input", {
      id: "chat-message",
      type: "text",
      "aria-label": "Chat message",
      placeholder: "Say something, or /r 1d20",
      autocomplete: "off",
    });
    const onsubmit = async (event: Event): Promise<void> => {
      event.preventDefault();
      if (input.value.trim()) await this.#say(input.value.trim());
      input.value = "";
    };
    return [this.#scroller, h("form", { class: "chat-form", onsubmit }, mode, input)];
  }

  override async _onFirstRender(): Promise<void> {
    this._createContextMenu(() => this._getEntryContextOptions(), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
      parentClassHooks: false,
    });
    this.#unshown = game.messages.contents;
    await this.#showOlder();
    // The log has no height until its tab is shown.
    new ResizeObserver(() => this.isAtBottom && this.scrollBottom()).observe(this.#scroller);
    this.#scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      if (clientHeight === 0) return;
      this.isAtBottom = scrollTop + clientHeight > scrollHeight - 20 || (this.isAtBottom && scrollTop >= this.#pinned);
      if (scrollTop < clientHeight) void this.#showOlder();
    });
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const remove = ({ dataset }: HTMLElement): unknown => game.messages.get(dataset.messageId)?.delete();
    return [coreEntry("SIDEBAR.Delete", "trash", () => game.user.isGM, remove)];
  }

  async #say(text: string): Promise<void> {
    const messages = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
    const speaker = messages.getSpeaker();
    const [, formula] = /^\/r(?:oll)? (.*)/.exec(text) ?? [];
    const { key } = modeSetting();
    try {
      const data = formula ? { rolls: [await new Roll(formula).evaluate()] } : { content: escapeHTML(text) };
      await messages.create({ ...data, speaker }, formula ? { [key]: game.settings.get("core", key) } : {});
    } catch (error) {
      ui.notifications.error(escapeHTML((error as Error).message));
    }
  }

  /** Cards render asynchronously, and must still reach the log in order. */
  #enqueue(task: () => Promise<void> | void): Promise<unknown> {
    return (this.#queue = this.#queue.then(task).catch(reportError));
  }

  #card(id: string | null): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #showOlder(): Promise<unknown> {
    return this.#enqueue(async () => {
      this.#unshown = this.#unshown.filter(({ id, visible }) => visible && game.messages.has(id ?? ""));
      const batch = this.#unshown.splice(-BATCH);
      this.#log.prepend(...(await Promise.all(batch.map((message) => message.renderHTML()))));
    });
  }

  postOne(message: ChatMessage): Promise<unknown> {
    return this.#enqueue(async () => {
      if (!message.visible) return;
      this.#log.append(await message.renderHTML());
      if (this.isAtBottom || message.isAuthor) this.scrollBottom();
      ui.sidebar._flag("chat");
      if (this.#log.children.length <= 2 * BATCH || !this.isAtBottom) return;
      const oldest = this.#log.firstElementChild as HTMLElement;
      this.#unshown.push(...[game.messages.get(oldest.dataset.messageId) ?? []].flat());
      oldest.remove();
    });
  }

  updateMessage(message: ChatMessage): Promise<unknown> {
    return this.#enqueue(async () => {
      const card = this.#card(message.id);
      if (!message.visible || !game.messages.has(message.id ?? "")) card?.remove();
      else if (card) card.replaceWith(await message.renderHTML());
      else if (!this.#unshown.includes(message)) this.#log.append(await message.renderHTML());
    });
  }

  deleteMessage(id: string): Promise<unknown> {
    return this.#enqueue(() => this.#card(id)?.remove());
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#pinned = this.#scroller.scrollTop;
    this.isAtBottom = true;
  }
}
