import { reasonOf } from "../../core/text.ts";
import { diceSettled } from "../fight/dice-3d.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../words.ts";
import { morph, render } from "./render.ts";

/** A card is drawn a moment before core puts it on the page. */
const TIME_TO_ATTACH = 15_000;

interface Watcher {
  /** Resolves to false once it needs no more calls. */
  redraw(): Promise<boolean> | boolean;
}

let drawn = new WeakMap<HTMLElement, string>();
const watchers = new Set<Watcher>();
const afterDrawing: ((root: HTMLElement) => void)[] = [];

/** Calls `redraw` whenever a fight changes, for as long as it returns true. */
export function whileLive(redraw: Watcher["redraw"]): void {
  watchers.add({ redraw });
}

export function redrawLive(): void {
  for (const watcher of watchers) {
    // One that throws must not keep the others from being drawn.
    void (async () => (await watcher.redraw()) || watchers.delete(watcher))();
  }
}

/** Logs a fault in a drawing, and gives the words to show in its place. */
export function notDrawn(error: unknown): string {
  console.error(`${SYSTEM} |`, error);
  return t("damage.notDrawn", { reason: reasonOf(error) });
}

/** For what is filled in later and must not hold the drawing up, such as odds. */
export function onDrawn(listener: (root: HTMLElement) => void): void {
  afterDrawing.push(listener);
}

/** Draws `html` unless it is there already, as it is after most of an exchange's writes. Gives whether it drew. */
export function draw(root: HTMLElement, html: string): boolean {
  const isNew = drawn.get(root) !== html;
  if (isNew) morph(root, html);
  drawn.set(root, html);
  for (const listener of afterDrawing) listener(root);
  return isNew;
}

/** For when the page no longer matches what was drawn, such as a select whose change was refused. */
export function forgetDrawings(): void {
  drawn = new WeakMap();
}

/** Keeps an element's contents in step with the fights, until it leaves the page or `matters` no longer. The result redraws it. */
export async function keepLive(
  root: HTMLElement,
  html: () => Promise<string>,
  matters = (): boolean => true,
): Promise<() => Promise<unknown>> {
  const born = Date.now();
  let turn = 0;
  const redraw = async (): Promise<boolean> => {
    if (!root.isConnected && Date.now() - born > TIME_TO_ATTACH) return false;
    const mine = ++turn;
    await diceSettled();
    const latest = await html().catch((error: unknown) => render("notice", { text: notDrawn(error) }));
    if (mine === turn && (latest || root.hasChildNodes())) draw(root, latest);
    return matters();
  };
  if (matters()) whileLive(redraw);
  await redraw();
  return redraw;
}
