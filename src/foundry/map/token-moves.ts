/** Moves tokens for the referee, and tells its own moves from those that people make. */
import { isSamePlace, type Spot } from "../../core/map/place.ts";
import type { TokenMove } from "../../referee/ledger.ts";
import type { Drag } from "../../referee/moves.ts";
import { settledWithin } from "../pause.ts";
import { moveTokens } from "../version.ts";
import { placeOf, positionOf } from "./scene-map.ts";

/** In milliseconds. */
const LONGEST_WALK = 1200;
const WALKING_METHODS = ["dragging", "keyboard", "api"];
const TELEPORTS = ["blink", "displace"];

const beingMoved = new Set<TokenDocument>();

export interface Movement {
  readonly method: string;
  readonly origin: Spot;
  readonly passed: { readonly waypoints: readonly (Spot & { readonly action?: string })[] };
}

/** Undefined for a move of the referee's own. */
export function dragOf(token: TokenDocument, { method, origin, passed }: Movement): Drag | undefined {
  if (beingMoved.has(token) || passed.waypoints.length === 0) return undefined;
  const teleports = passed.waypoints.some(({ action = "" }) => TELEPORTS.includes(action));
  const kind = method === "undo" ? "undo" : teleports || !WALKING_METHODS.includes(method) ? "jump" : "walk";
  return { kind, waypoints: [origin, ...passed.waypoints].map((position) => placeOf(token, position)) };
}

/** Walkers may stop on the fallen, who would hide them if drawn on top. It writes only when one would. */
async function sendFallenToBack(scene: Scene, moves: ReadonlyMap<TokenDocument, TokenMove>): Promise<void> {
  const updates = scene.tokens.contents.flatMap((token) => {
    if (moves.has(token)) return [];
    const place = placeOf(token);
    const [walker] = [...moves].find(([, { to }]) => isSamePlace(to, place)) ?? [];
    return walker && walker.sort <= token.sort ? { _id: token.id, sort: walker.sort - 1 } : [];
  });
  if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
}

/** One write for all of them. It resolves once they have been seen to arrive. */
export async function sendTokens(moves: ReadonlyMap<TokenDocument, TokenMove>): Promise<void> {
  const tokens = [...moves.keys()];
  const scene = tokens[0]?.parent;
  if (!scene) return;
  const paths = [...moves].map(([token, { via, to }]): [string, Spot[]] => [
    token.id!,
    [...(via ?? []), to].map((spot) => ({ ...positionOf(scene, spot), ...(!via && { action: "displace" }) })),
  ]);
  for (const token of tokens) beingMoved.add(token);
  try {
    await moveTokens(scene, paths);
  } finally {
    for (const token of tokens) beingMoved.delete(token);
  }
  await sendFallenToBack(scene, moves);
  const animations = tokens.flatMap(
    ({ object }) =>
      (object as { movementAnimationPromise?: Promise<void> | null } | null)?.movementAnimationPromise ?? [],
  );
  await settledWithin(LONGEST_WALK, animations);
}
