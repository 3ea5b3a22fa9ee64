import { BattleMap } from "../../../core/map/battle-map.ts";
import { planOf, sceneOfFight } from "../../map/scene-map.ts";
import type { ShownPath } from "../../play/walk-view.ts";
import { SYSTEM } from "../../system.ts";
import { PATH_COLOURS } from "./move-left.ts";

const LAYER = `${SYSTEM}.path`;

/** Lights the spaces that a walk passes through, on this screen alone. The last is the brightest. */
export function highlight(scene: Scene, { places, provokes }: Omit<ShownPath, "combat">): void {
  const layers = canvas.interface!.grid!;
  const { grid } = BattleMap.of(planOf(scene));
  const { size, sizeX, sizeY, isGridless } = scene.grid;
  const color = provokes ? PATH_COLOURS.bad : PATH_COLOURS.good;
  layers.addHighlightLayer(LAYER);
  // A space that has been lit once keeps its look, so the end goes first.
  for (const [index, place] of places.toReversed().entries()) {
    for (const centre of isGridless ? [grid.centreOf(place)] : grid.covered(place)) {
      const [x, y] = [centre.x * size, centre.y * size];
      // With no grid the steps are dots, and the end is a disc as large as the token.
      const radius = (size * (index === 0 ? Math.min(place.width, place.height) : 0.25)) / 2;
      const shape = isGridless ? (new PIXI.Circle(x, y, radius) as never) : undefined;
      const look = { color, border: color, alpha: index === 0 ? 0.6 : 0.35, shape };
      layers.highlightPosition(LAYER, { x: x - sizeX / 2, y: y - sizeY / 2, ...look });
    }
  }
}

/** Takes a `data-path`, or nothing to clear the last. */
export function showPath(json: string | undefined): void {
  if (!canvas.ready) return;
  const path = json ? (JSON.parse(json) as ShownPath) : undefined;
  const combat = game.combats.get(path?.combat ?? "");
  const scene = combat && sceneOfFight(combat);
  canvas.interface!.grid!.clearHighlightLayer(LAYER);
  if (path && scene?.isView) highlight(scene, path);
}
