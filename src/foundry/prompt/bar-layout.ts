import { onHook } from "../hooks.ts";

/** The tallest that a button in the row may be, in lines of its text. */
const MOST_LINES = 4;
/** However narrow the bar, this many ordinary buttons stay in the row. */
const FEWEST_BUTTONS = 2;
/** A row of this many may grow taller instead. */
const USUAL_BUTTONS = 4;

function isTooWide(row: HTMLElement): boolean {
  return row.scrollWidth > row.clientWidth + 1;
}

function isCrowded(row: HTMLElement, buttons: number): boolean {
  if (buttons > FEWEST_BUTTONS && isTooWide(row)) return true;
  return buttons > USUAL_BUTTONS && row.offsetHeight > MOST_LINES * parseFloat(getComputedStyle(row).lineHeight);
}

/** Moves the last buttons under More, until the rest make one row. */
function fitRows(bar: HTMLElement): void {
  for (const question of bar.querySelectorAll(".tempo-bar[open] .tempo-question:has(.tempo-more)")) {
    const row = question.querySelector<HTMLElement>(":scope > .tempo-options")!;
    const more = question.querySelector(".tempo-more .tempo-options")!;
    const movable = [...row.querySelectorAll(".tempo-choice:not(:has(.passive, .pinned, [aria-pressed]))")];
    while (isCrowded(row, movable.length)) more.prepend(movable.pop()!);
    row.classList.toggle("wraps", isTooWide(row));
  }
}

/**
 * Gives a function to call after each drawing. The rows are fitted once the browser has laid them out and before it
 * paints them, so a drawing forces no layout, and several in one frame are measured once.
 */
export function rowFitter(bar: HTMLElement, afterwards: () => void): () => void {
  // An observer reports on an element as soon as it starts to watch it.
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    fitRows(bar);
    afterwards();
  });
  return () => observer.observe(bar);
}

/** On a small screen the sidebar and the list of players reach into the space above the hotbar. */
export function keepClear(bar: HTMLElement, onResize: () => void): void {
  const dock = bar.parentElement!;
  const neighbours = (): (HTMLElement | null)[] => ["players", "sidebar"].map((id) => document.getElementById(id));
  let room = "";
  const measure = (): void => {
    const [players, sidebar] = neighbours();
    const { left, right, width } = dock.getBoundingClientRect();
    const scale = width / dock.offsetWidth || 1;
    const before = players && !dock.contains(players) ? players.getBoundingClientRect().right - left : 0;
    const after = sidebar?.offsetWidth ? right - sidebar.getBoundingClientRect().left : 0;
    const margins = [before, after].map((overlap) => `${Math.max(0, overlap) / scale}px`).join(" ");
    const roomNow = `${dock.offsetWidth} ${margins}`;
    // The dock also grows with the bar, which needs no new drawing.
    if (roomNow === room) return;
    room = roomNow;
    bar.style.marginInline = margins;
    onResize();
  };
  const observer = new ResizeObserver(measure);
  const observe = (): void => {
    for (const element of [dock, ...neighbours()]) if (element) observer.observe(element);
  };
  observe();
  // Foundry may not have drawn them by `ready`.
  for (const hook of ["renderPlayers", "renderSidebar"]) onHook(hook, observe);
}
