import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { grid } from "../../system.json";
import { systemPath } from "../build/gallery.ts";
import { at } from "../errors.ts";
import { readPages } from "./books.ts";
import type { Catalogue, PackedFencer } from "./catalogue.ts";
import { actor, folder, journalPages, type Pack, type PackContext, type StoredActor } from "./documents.ts";
import { fencerUuid, flags, idOf, sortAt, stats, type Stored } from "./ids.ts";
import type { Translation } from "./translation.ts";
import { wallsFrom, WallSource } from "./walls.ts";

const BOOK = "adventure";
const SQUARE = 100;

const words = v.pipe(v.string(), v.nonEmpty());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const squares = v.array(v.strictTuple([count, count]));
const Role = v.strictObject({
  fencer: words,
  name: v.optional(words),
  data: v.optional(v.record(words, count)),
  at: squares,
});
const SceneSource = v.strictObject({
  identifier: words,
  name: words,
  cast: v.array(Role),
  walls: v.optional(WallSource, {}),
});
const Source = v.strictObject({
  name: words,
  caption: words,
  description: words,
  ruleset: words,
  asked: v.optional(v.array(words), []),
  scenes: v.tupleWithRest([SceneSource], SceneSource),
});

interface Part {
  readonly fencer: PackedFencer;
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

function cast(role: v.InferOutput<typeof Role>, fencers: readonly PackedFencer[], translation: Translation): Part[] {
  const packed = fencers.find(({ identifier }) => identifier === role.fencer);
  if (!packed) throw new Error(`No fencer is called "${role.fencer}".`);
  const fencer = role.data ? { ...packed, values: { ...packed.values, ...role.data } } : packed;
  const name = role.name ? translation.phrase(role.name) : fencer.name;
  return role.at.map(([x, y], n) => ({ fencer, name: role.at.length > 1 ? `${name} ${n + 1}` : name, x, y }));
}

function token(_id: string, { name, x, y }: Part, { _id: actorId, prototypeToken }: StoredActor): Stored {
  const delta = { _id, name, system: {}, items: [], effects: [], flags: {} };
  return {
    ...prototypeToken,
    _id,
    name,
    actorId,
    x: x * SQUARE,
    y: y * SQUARE,
    ...(prototypeToken.actorLink ? {} : { delta }),
  };
}

function mapOf(identifier: string): string {
  return `assets/maps/${identifier}.svg`;
}

/** The size of a scene's map, which must have a square of its own for everyone. */
function ground(identifier: string, parts: readonly Part[]): { width: number; height: number } {
  const size = /<svg [^>]*width="(\d+)" height="(\d+)"/.exec(readFileSync(mapOf(identifier), "utf8"));
  if (!size) throw new Error(`${mapOf(identifier)} has no width and height.`);
  const [width, height] = [Number(size[1]), Number(size[2])];
  for (const part of parts) {
    if (part.x >= width / SQUARE || part.y >= height / SQUARE) throw new Error(`${part.name} is off the map.`);
    const first = parts.find(({ x, y }) => x === part.x && y === part.y)!;
    if (first !== part) throw new Error(`${first.name} and ${part.name} share a square.`);
  }
  return { width, height };
}

function build(context: PackContext, catalogue: Catalogue, home: string, source: v.InferOutput<typeof Source>): Stored {
  const { ruleset } = source;
  const { translation } = context;
  const name = translation.phrase(source.name);
  const fencers = (catalogue[ruleset]?.fencers ?? []).map((fencer) => translation.entry(ruleset, "fencer", fencer));
  const actors = new Map<string, StoredActor>();
  const hire = (fencer: PackedFencer): StoredActor => {
    const packed = actor(context, ruleset, fencer);
    // An import overwrites by id, so these ids differ from the compendium's.
    const hired = actors.get(fencer.identifier) ?? {
      ...packed,
      system: { ...packed.system, orders: source.asked.includes(fencer.identifier) ? "ask" : "usual" },
      _id: idOf(BOOK, "fencer", fencer.identifier),
      folder: idOf(BOOK, "Actor"),
      _stats: stats(fencerUuid(ruleset, fencer.identifier, translation.language)),
    };
    actors.set(fencer.identifier, hired);
    return hired;
  };
  const scenes = source.scenes.map(({ identifier, ...scene }, index) => {
    const parts = scene.cast.flatMap((role) => cast(role, fencers, translation));
    return {
      _id: idOf(BOOK, "scene", identifier),
      name: translation.phrase(scene.name),
      ...ground(identifier, parts),
      padding: 0,
      background: { src: systemPath(mapOf(identifier)) },
      backgroundColor: "#1b171f",
      grid: { type: grid.type, size: SQUARE, distance: grid.distance, units: grid.units, alpha: 0.15 },
      tokenVision: false,
      navigation: true,
      navOrder: index,
      // Unless told, Foundry activates each scene that arrives in a world with no active one.
      active: false,
      tokens: parts.map((part, n) => token(idOf(BOOK, "token", identifier, String(n)), part, hire(part.fencer))),
      walls: wallsFrom(scene.walls, SQUARE).map((wall, n) => ({
        _id: idOf(BOOK, "wall", identifier, String(n)),
        ...wall,
      })),
      folder: idOf(BOOK, "Scene"),
      sort: sortAt(index),
      flags: flags({ scene: identifier, ruleset }),
      _stats: stats(),
    };
  });
  const absent = source.asked.find((asked) => !actors.has(asked));
  if (absent) throw new Error(`"${absent}" is to be asked, and stands in no scene.`);
  const links = new Map(source.scenes.map(({ identifier: id }) => [`scene:${id}`, `Scene.${idOf(BOOK, "scene", id)}`]));
  const pages = journalPages(context, BOOK, readPages(join(home, "tour")), (markdown) =>
    context.prose(markdown, ruleset, links),
  );
  return {
    _id: idOf(BOOK),
    name,
    img: systemPath(mapOf(source.scenes[0].identifier)),
    caption: context.prose(translation.phrase(source.caption), ruleset),
    description: context.prose(translation.phrase(source.description), ruleset),
    actors: [...actors.values()],
    scenes,
    journal: [{ _id: idOf(BOOK, "tour"), name, pages, _stats: stats() }],
    folders: [
      folder("Actor", idOf(BOOK, "Actor"), name),
      { ...folder("Scene", idOf(BOOK, "Scene"), name), sorting: "m" },
    ],
    _stats: stats(),
  };
}

export function adventurePack(context: PackContext, catalogue: Catalogue, packs = "packs"): Pack {
  const home = join(packs, BOOK);
  const file = join(home, "adventure.yaml");
  const adventure = at(file, () => build(context, catalogue, home, v.parse(Source, parse(readFileSync(file, "utf8")))));
  return { documents: [adventure], folders: [] };
}
