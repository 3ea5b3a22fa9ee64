import type { Walk } from "../../core/map/facts.ts";
import type { Place } from "../../core/map/place.ts";
import type { Fight } from "../../referee/fight.ts";
import { namesIn } from "../fight/fights.ts";
import { t } from "../words.ts";

/** What an element's `data-path` holds. The map shows it while the element is pointed at or has the focus. */
export interface ShownPath {
  readonly combat: string;
  readonly places: readonly Place[];
  readonly provokes: boolean;
}

export interface WalkView {
  readonly note: string;
  /** The note is bad news, which must be seen before the click. */
  readonly warns: boolean;
  readonly path?: string;
}

/** What a button says of the walk that it begins with: nothing in reach, and "Too far" if there is no such walk. */
export function walkView(fight: Fight, walk: Walk | undefined): WalkView | undefined {
  if (!walk) return { note: t("map.walk.tooFar"), warns: true };
  if (!walk.path) return undefined;
  const foes = (walk.provokes ?? []).map(([id]) => namesIn(fight)(id));
  const shown: ShownPath = { combat: fight.id, places: walk.path, provokes: foes.length > 0 };
  const squares = walk.counted ?? Math.ceil(walk.squares!);
  const note = t(shown.provokes ? "map.walk.provokes" : "map.walk.moves", { squares, names: foes.join(", ") });
  return { note, warns: shown.provokes, path: JSON.stringify(shown) };
}
