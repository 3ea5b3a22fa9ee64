import { labelFor, type Named, Refusal, renderText, type Text, type TextArg } from "../core/text.ts";

export type Namer = (fighter: string) => string;

export function translate(key: string): string | undefined {
  const full = `TEMPO.${key}`;
  return game.i18n.has(full) ? game.i18n.localize(full) : undefined;
}

export function unseen(): string {
  return translate("unseen") ?? "";
}

/** Plain text in this client's language. Escape it before it goes into HTML. */
export function words(text: TextArg, name: Namer = unseen): string {
  return renderText(text, { translate, name });
}

export function t(key: string, args?: Text["args"]): string {
  return words({ key, args });
}

/** What this client calls an item, a skill or an effect. */
export function called(named: Named): string {
  return words(labelFor(named));
}

/** With a true minus sign, which is as wide as a plus and is read aloud. */
export function numeral(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

export function notify(level: "info" | "warn" | "error", message: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(message));
}

/** A refusal is told to the user; any other fault is left to surface. */
export async function attempted(work: () => unknown, name?: Namer): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", words(error.reason, name));
  }
}

/** For listeners and hooks, which nobody awaits. */
export function attempt(work: () => unknown, name?: Namer): void {
  void attempted(work, name);
}

/** Macros get an ordinary Error, whose message is the reason in this client's language. */
export function forMacros<A extends unknown[], R>(call: (...args: A) => Promise<R>): (...args: A) => Promise<R> {
  return (...args) =>
    call(...args).catch((error: unknown) => {
      throw error instanceof Refusal ? new Error(words(error.reason)) : error;
    });
}
