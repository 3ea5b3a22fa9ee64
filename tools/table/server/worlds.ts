import { type Data, deepClone, getProperty, randomID } from "../shared/objects.ts";
import { COLLECTIONS, OWNER, type Source, type World, WORLD_DOCUMENTS } from "../shared/sources.ts";
import type { System } from "./system.ts";

export const MAX_PLAYERS = 9;
const COLOURS = ["#b8893b", "#5b8db8", "#b85b5b", "#6aa06a", "#9a72b8", "#4fa3a0", "#c47fa5", "#a0a04f", "#8a8f99"];
const DUELLISTS = [
  { identifier: "fortinbras", player: "player1", disposition: 1, x: 400 },
  { identifier: "gildenstern", player: "player2", disposition: -1, x: 500 },
];

/** The id of the user whose short name is "gm", "gm2", "player1" and so on. */
export function userIdOf(name: string): string {
  return name.padEnd(16, "0");
}

export function playerNames(players: number): string[] {
  return Array.from({ length: players }, (_, i) => `player${i + 1}`);
}

/** Gives the world the GMs and players that it lacks. */
export function addUsers(world: World, players: number): void {
  const users = [
    { _id: userIdOf("gm"), name: "Gamemaster", role: 4, color: COLOURS[0] },
    { _id: userIdOf("gm2"), name: "Second Gamemaster", role: 4, color: COLOURS[0] },
    ...playerNames(players).map((player, i) => ({
      _id: userIdOf(player),
      name: `Player ${i + 1}`,
      role: 1,
      color: COLOURS[(i + 1) % COLOURS.length],
    })),
  ];
  world.users.push(...users.filter((user) => !world.users.some(({ _id }) => _id === user._id)));
}

/** A world that nobody has opened yet. It holds users and nothing else. */
export function newWorld(players: number): World {
  const world = Object.fromEntries(WORLD_DOCUMENTS.map((type) => [COLLECTIONS[type], [] as Source[]])) as World;
  addUsers(world, players);
  return world;
}

/** A world past its first run, with users and one bare, active scene. */
export function emptyWorld(players: number): World {
  const world = newWorld(players);
  world.settings.push({ _id: "welcomed00000000", key: "tempo-fencing.welcomed", value: "true" });
  world.scenes.push({
    _id: "fencingHall00000",
    name: "The Fencing Hall",
    active: true,
    width: 1000,
    height: 700,
    padding: 0,
    background: { src: "practice-table/hall.svg" },
    tokens: [],
  });
  return world;
}

/** For tests: the two sample fencers face to face, in a combat that has not begun. */
export function duelWorld({ manifest, packs }: System, players: number): World {
  const world = emptyWorld(players);
  const scene = world.scenes[0] as Source;
  const fencers = packs.find(({ metadata }) => metadata.name === "fencers")?.documents ?? [];
  const combatants = DUELLISTS.map(({ identifier, player, disposition, x }) => {
    const packed = fencers.find((fencer) => getProperty(fencer, "system.identifier") === identifier);
    if (!packed) throw new Error(`The sample duel needs the fencer "${identifier}" in the pack "fencers".`);
    const { _id: actorId, name, img } = packed;
    const user = world.users.find(({ _id }) => _id === userIdOf(player));
    if (user) user.character = actorId;
    const look = { name, texture: { src: img }, displayBars: 50, ...(packed.prototypeToken as Data) };
    const prototypeToken = { ...look, actorLink: true, disposition };
    const ownership = { default: 0, ...(user && { [user._id]: OWNER }) };
    const _stats = { compendiumSource: `Compendium.${manifest.id}.fencers.Actor.${actorId}` };
    world.actors.push(deepClone({ ...packed, folder: null, ownership, prototypeToken, _stats }));
    const token = { ...deepClone(prototypeToken), _id: randomID(), actorId, x, y: 300 };
    (scene.tokens as Source[]).push(token);
    return { _id: randomID(), actorId, tokenId: token._id, sceneId: scene._id };
  });
  world.combats.push({ _id: randomID(), active: true, scene: null, round: 0, turn: null, combatants });
  return world;
}
