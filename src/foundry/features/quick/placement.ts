import type { Place } from "../../../core/map/place.ts";
import { Refusal, say } from "../../../core/text.ts";
import { lastNumber } from "../../../features/roster/numbering.ts";
import { MOST_FIGHTERS } from "../../../referee/requests.ts";
import { freeSquares } from "../../../features/roster/free-squares.ts";
import { addToCombat, newCombat } from "../../tracker/add-fighters.ts";
import { levelFor } from "../../version.ts";

export interface Placement {
  /** Without one, a new fight is made. */
  readonly combat: Combat | undefined;
  readonly count: number;
  /** Without one, they join with no tokens. */
  readonly map?: { readonly scene: Scene; readonly spots: readonly { x: number; y: number }[] };
}

function tokensIn(combat: Combat | undefined): TokenDocument[] {
  return combat?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
}

/** Where the fight's tokens are, or else the scene on view. */
export function sceneOf(combat: Combat | undefined): Scene | undefined {
  return tokensIn(combat)[0]?.parent ?? game.scenes.current ?? undefined;
}

/** A fight that is being fought with no tokens should not gain some unasked. */
export function isOnMap(combat: Combat | undefined): boolean {
  return combat?.combatants.size ? tokensIn(combat).length > 0 : canvas.ready;
}

/** Refuses before anything is written if they will not fit. */
export function planPlacement(combat: Combat | undefined, count: number, scene: Scene | undefined): Placement {
  if ((combat?.combatants.size ?? 0) + count > MOST_FIGHTERS)
    throw new Refusal(say("refusal.tooMany", { most: MOST_FIGHTERS }));
  if (!scene) return { combat, count };
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const under = ({ x, y, width, height }: TokenDocument): Place => ({
    x: Math.round(x / size),
    y: Math.round(y / size),
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const bounds = {
    x: Math.ceil(sceneX / size),
    y: Math.ceil(sceneY / size),
    width: Math.floor(sceneWidth / size),
    height: Math.floor(sceneHeight / size),
  };
  const fighters = tokensIn(combat).filter(({ parent }) => parent === scene);
  const squares = freeSquares(bounds, scene.tokens.map(under), fighters.map(under), count);
  if (squares.length < count) throw new Refusal(say("quick.noRoom", { scene: scene.name, room: squares.length }));
  const level = levelFor(scene, fighters[0]);
  return { combat, count, map: { scene, spots: squares.map(({ x, y }) => ({ x: x * size, y: y * size, ...level })) } };
}

async function placeTokens(actor: Actor, stem: string, { combat, map }: Placement): Promise<TokenDocument[]> {
  const { scene, spots } = map!;
  const names = [...scene.tokens, ...(combat?.combatants ?? [])].map(({ name }) => name);
  const last = actor.prototypeToken.actorLink ? 0 : lastNumber(stem, names);
  const tokens = await Promise.all(
    spots.map(async (spot, index) => {
      const name = last + spots.length > 1 ? `${stem} ${last + index + 1}` : actor.name;
      return (await actor.getTokenDocument({ ...spot, name }, { parent: scene })).toObject();
    }),
  );
  return (await scene.createEmbeddedDocuments("Token", tokens as never[])) as TokenDocument[];
}

/** Several are called `stem` and a number, which goes on from those who are there already. */
export async function addToFight(actor: Actor, stem: string, placement: Placement): Promise<void> {
  const { combat, count, map } = placement;
  const fighters = map ? await placeTokens(actor, stem, placement) : Array.from({ length: count }, () => actor);
  await addToCombat(combat ?? (await newCombat()), fighters, stem);
}
