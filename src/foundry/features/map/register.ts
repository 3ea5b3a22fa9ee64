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

export function register(): void {
  for (const type of ["pointerover", "focusin", "focusout"]) document.addEventListener(type, followPath);
  onDrawn(followPath);
  watchMoveLeft();
}
