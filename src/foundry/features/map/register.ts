import { onHook } from "../../hooks.ts";
import { onDrawn } from "../../ui/live.ts";
import { watchMoveLeft } from "./move-left.ts";

let shown: string | undefined;

function followPath(): void {
  const element =
    document.querySelector<HTMLElement>("button[data-path]:hover") ??
    document.querySelector<HTMLElement>("button[data-path]:focus-visible");
  const path = element?.dataset.path;
  if (path === shown) return;
  shown = path;
  void import("./path.ts").then(({ showPath }) => showPath(shown));
}

const toggled = new Set<TokenDocument>();

/** Whoever hides or shows tokens does the same to their fighters, in one write for each combat. */
function followHidden(token: TokenDocument, changed: object, _options: unknown, userId: string): void {
  if (!("hidden" in changed) || userId !== game.user.id || toggled.add(token).size > 1) return;
  queueMicrotask(() => {
    for (const combat of game.combats) {
      const updates = combat.combatants.contents.flatMap(({ id, hidden, token: own }) =>
        own && toggled.has(own) && own.hidden !== hidden ? { _id: id, hidden: own.hidden } : [],
      );
      if (updates.length > 0) void combat.updateEmbeddedDocuments("Combatant", updates);
    }
    toggled.clear();
  });
}

export function register(): void {
  for (const type of ["pointerover", "focusin", "focusout"]) document.addEventListener(type, followPath);
  onDrawn(followPath);
  watchMoveLeft();
  onHook("updateToken", followHidden);
}
