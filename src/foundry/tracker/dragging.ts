import { command } from "../fight/connection.ts";
import { dataOf } from "../ui/controls.ts";
import { attempt } from "../words.ts";
import { addToCombat, newCombat } from "./add-fighters.ts";

const ROW = "[data-fighters]";
/** Each sliding row is a layer to paint, and in a longer list the eye could not follow one anyway. */
const MOST_SLIDING = 40;

export function fightersOf(element: HTMLElement): string[] {
  return dataOf(element, "fighters")!.split(" ");
}

/** Puts the fighters of one row before or after those of another. */
function place(moved: HTMLElement, beside: HTMLElement, after: boolean): Promise<void> {
  const combat = game.combats.get(dataOf(beside, "combat")!)!;
  const fighters = fightersOf(moved);
  const order = combat.turns.map(({ id }) => id!).filter((id) => !fighters.includes(id));
  const neighbours = fightersOf(beside).filter((id) => !fighters.includes(id));
  if (neighbours.length === 0) return Promise.resolve();
  const before = after ? (order[order.indexOf(neighbours.at(-1)!) + 1] ?? null) : neighbours[0]!;
  return command(combat, { type: "reorder", fighters, before });
}

async function dropActor(event: DragEvent, viewed: Combat | undefined): Promise<void> {
  const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
    type?: string;
    uuid?: string;
  };
  const found =
    type === "Actor" && uuid && game.user.isGM ? ((await foundry.utils.fromUuid(uuid)) as Actor | null) : null;
  if (!found) return;
  const actor = found.pack ? await Actor.create(game.actors.fromCompendium(found as never) as Actor.CreateData) : found;
  if (actor) await addToCombat(viewed ?? (await newCombat()), [actor]);
}

/** Rows move by dragging, or with the arrow keys on their grip. An actor dropped anywhere joins the fight. */
export function bindDragging(root: HTMLElement, viewed: () => Combat | undefined): void {
  let dragged: HTMLElement | null = null;
  const rowAt = ({ target }: Event): HTMLElement | null => (target as HTMLElement).closest?.<HTMLElement>(ROW) ?? null;
  root.addEventListener("dragstart", (event) => {
    dragged = rowAt(event);
    event.dataTransfer?.setData("text/plain", "{}");
  });
  root.addEventListener("dragend", () => (dragged = null));
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    const [moved, beside] = [dragged, rowAt(event)];
    if (!moved) return attempt(() => dropActor(event, viewed()));
    if (beside)
      attempt(() => place(moved, beside, moved.getBoundingClientRect().top < beside.getBoundingClientRect().top));
  });
  root.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const row = rowAt(event);
    if (!step || !row || !(event.target as HTMLElement).matches(".tempo-grip")) return;
    event.preventDefault();
    event.stopPropagation();
    const peers = [...root.querySelectorAll<HTMLElement>(ROW)].filter(
      (other) => other.matches(".member") === row.matches(".member"),
    );
    const beside = peers[peers.indexOf(row) + step];
    if (beside) attempt(() => place(row, beside, step > 0));
  });
}

/** Redraws the tracker, and slides each row that changed places from where it was. */
export function withSliding(root: HTMLElement, redraw: () => void): void {
  const rows = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(ROW)];
  const order = rows();
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  redraw();
  const now = rows();
  if (now.every((row, index) => row === order[index])) return;
  if (focused?.isConnected && root.contains(focused)) focused.focus();
  if (now.length > MOST_SLIDING || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const tops = now.map((row) => row.offsetTop);
  now.forEach((row, index) => {
    const from = tops[order.indexOf(row)];
    if (from === undefined || from === tops[index]) return;
    row.animate([{ transform: `translateY(${from - tops[index]!}px)` }, { transform: "none" }], {
      duration: 450,
      easing: "ease-in-out",
    });
  });
}
