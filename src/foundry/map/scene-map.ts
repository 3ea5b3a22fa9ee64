/** Reads the map from a scene's documents. It needs no canvas, so it is the same whichever scene is on view. */
import type { Place, Spot } from "../../core/map/place.ts";
import { extentOf, type FightMap, type GridType, LONGEST_SIDE, type MapPlan, type Wall } from "../../core/map/plan.ts";
import type { CombatantSnapshot } from "../../referee/store.ts";
import { isLoot } from "../features/item-piles/module.ts";
import { levelOf, levelsOf } from "../version.ts";

// V14 renames some of the constants for these numbers.
const GRID_TYPES: readonly GridType[] = ["none", "squares", "hex-rows", "hex-rows", "hex-columns", "hex-columns"];
/** By the scene's rule for diagonals. */
const DIAGONALS: readonly Pick<MapPlan, "diagonal" | "firstDiagonal">[] = [
  { diagonal: 1 },
  { diagonal: Math.SQRT2 },
  { diagonal: 1.5 },
  { diagonal: 2 },
  { diagonal: 1.5, firstDiagonal: 1 },
  { diagonal: 1.5, firstDiagonal: 2 },
  { diagonal: null },
];
const SIDES: readonly Wall["side"][] = [undefined, "left", "right"];
const LIMITED = 10;
const BLOCKS = 20;
const OPEN = 1;

let plans = new WeakMap<Scene, MapPlan>();

/** Call whenever a scene or a wall has changed. */
export function forgetMaps(): void {
  plans = new WeakMap();
}

function wallsOf(scene: Scene, size: number): Wall[] {
  return scene.walls.contents.flatMap((wall): Wall[] => {
    const { c, move, sight, dir, door, ds } = wall._source;
    const [x0, y0, x1, y1] = c.map((pixels) => pixels / size) as [number, number, number, number];
    if ((door && ds === OPEN) || (x0 === x1 && y0 === y1)) return [];
    const ends = { from: { x: x0, y: y0 }, to: { x: x1, y: y1 } };
    const limited = sight === LIMITED;
    const stops = { solid: move === BLOCKS, opaque: limited || sight === BLOCKS, limited };
    return [{ ...ends, ...stops, side: SIDES[dir ?? 0], levels: levelsOf(wall) }];
  });
}

export function planOf(scene: Scene): MapPlan {
  let plan = plans.get(scene);
  if (plan) return plan;
  const { type, size } = scene._source.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const grid = GRID_TYPES[type] ?? "none";
  const hex = grid.startsWith("hex") ? scene.grid.getCenterPoint({ i: 0, j: 0 }) : undefined;
  const { diagonals = 0 } = grid === "squares" ? (scene.grid as { diagonals?: number }) : {};
  plan = {
    grid,
    ...(DIAGONALS[diagonals] ?? DIAGONALS[0]!),
    hexCentre: hex && { x: hex.x / size, y: hex.y / size },
    bounds: { x: sceneX / size, y: sceneY / size, width: sceneWidth / size, height: sceneHeight / size },
    walls: wallsOf(scene, size),
  };
  plans.set(scene, plan);
  return plan;
}

/** Where a token is, or would be at `position`. On squares it fills those under its centre. */
export function placeOf(token: TokenDocument, position: Spot & { elevation?: number } = token._source): Place {
  const { type, size } = token.parent!._source.grid;
  const along = (pixels: number, spaces: number): [start: number, span: number] => {
    if (GRID_TYPES[type] !== "squares") return [pixels / size, spaces];
    const span = Math.max(1, Math.round(spaces));
    return [Math.floor(pixels / size + (spaces - span) / 2 + 0.5), span];
  };
  const [[x, width], [y, height]] = [along(position.x, token._source.width), along(position.y, token._source.height)];
  const [level, elevation] = [levelOf(token), position.elevation ?? token._source.elevation];
  return { x, y, width, height, ...(level && { level }), ...(elevation !== 0 && { elevation }) };
}

/** A place's top left corner, in the scene's pixels. */
export function positionOf(scene: Scene, { x, y }: Spot): Spot {
  const { size } = scene._source.grid;
  return { x: Math.round(x * size), y: Math.round(y * size) };
}

/** The scene that a combat is fought on: the one with most of its tokens. */
export function sceneOfFight(combat: Combat): Scene | undefined {
  const counts = new Map<Scene, number>();
  for (const { token } of combat.combatants)
    if (token?.parent) counts.set(token.parent, (counts.get(token.parent) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export function isTooLarge(scene: Scene): boolean {
  const { x, y } = extentOf(planOf(scene).bounds);
  return Math.max(x, y) > LONGEST_SIDE;
}

function mapOf(scene: Scene, fighting: ReadonlySet<TokenDocument | null | undefined>): FightMap | undefined {
  if (isTooLarge(scene)) return undefined;
  const bystanders = scene.tokens.filter(
    (token) =>
      !fighting.has(token) &&
      !token.hidden &&
      !token.hasStatusEffect(CONFIG.specialStatusEffects.DEFEATED) &&
      !isLoot(token),
  );
  return { plan: planOf(scene), bystanders: bystanders.map((token) => placeOf(token)) };
}

/**
 * Gives each combatant their place on the fight's map. One whose token is on another scene is out of everyone's reach,
 * on a level of their own. If the map has only one side on it, there is no fight there, and they have no place.
 */
export function onMap(combat: Combat, snapshots: CombatantSnapshot[]): CombatantSnapshot[] {
  const scene = sceneOfFight(combat);
  if (!scene) return snapshots;
  const tokens = snapshots.map(({ id }) => combat.combatants.get(id)!.token);
  const map = mapOf(scene, new Set(tokens));
  const teams = new Set(snapshots.flatMap(({ team }, index) => (tokens[index]?.parent === scene ? team : [])));
  return snapshots.map((snapshot, index) => {
    const token = tokens[index];
    if (token?.parent === scene) return { ...snapshot, place: placeOf(token), map };
    const place = { x: 0, y: 0, width: 1, height: 1, level: `elsewhere ${snapshot.id}` };
    return token?.parent && map && teams.size > 1 ? { ...snapshot, place, map } : snapshot;
  });
}
