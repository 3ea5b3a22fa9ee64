import type { Data } from "../../shared/objects.ts";
import { cleanHTML, h } from "../core/dom.ts";

const LIFETIME_MS = 5000;
const MAX_SHOWN = 5;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

interface Shown {
  remove: () => void;
}

/** A message is HTML: whoever passes a user's text must escape it. */
export class Notifications {
  element = h("div", { id: "notifications", role: "status" });

  notify(message: string | Error, type = "info", { localize, format, permanent }: NotifyOptions = {}): Shown {
    const given = message instanceof Error ? message.message : message;
    const text = format ? game.i18n.format(given, format) : localize ? game.i18n.localize(given) : given;
    const note: HTMLElement = h("p", { class: `notification ${type}`, onclick: () => note.remove() });
    note.innerHTML = cleanHTML(text);
    this.element.append(note);
    if (this.element.children.length > MAX_SHOWN) this.element.firstElementChild?.remove();
    if (!permanent) setTimeout(() => note.remove(), LIFETIME_MS);
    return { remove: () => note.remove() };
  }
  info(message: string, options?: NotifyOptions): Shown {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: NotifyOptions): Shown {
    return this.notify(message, "success", options);
  }
  warn(message: string, options?: NotifyOptions): Shown {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: NotifyOptions): Shown {
    return this.notify(message, "error", options);
  }
  remove(shown: Shown): void {
    shown.remove();
  }
}
