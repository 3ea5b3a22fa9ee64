import { Refusal, say } from "../../../core/text.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { assetPath, SYSTEM } from "../../system.ts";
import { packedDocuments } from "../../translated.ts";
import { firstLevel, pictureOf } from "../../version.ts";

export interface SampleScene {
  /** The ruleset that its cast is made for. */
  readonly ruleset: string;
  readonly scene: Scene;
}

/** The sample adventure, as this world has it. */
export interface Sample {
  /** By identifier, in the order of play. */
  readonly scenes: ReadonlyMap<string, SampleScene>;
  readonly tour: JournalEntry | undefined;
  /** Where the two duellists start. */
  readonly duelSpots: readonly Spot[];
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

export const DUEL = "duel";

/** The id of the duel's copy for another ruleset. An id has 16 letters or digits. */
export function otherDuelId(ruleset: string): string {
  return `duel${ruleset.replaceAll(/[^a-z\d]/gi, "")}`.padEnd(16, "0").slice(0, 16);
}

interface Packed {
  readonly scenes: readonly {
    _id: string;
    tokens: readonly Spot[];
    flags: { [SYSTEM]: { scene: string; ruleset: string } };
  }[];
  readonly journal: readonly { _id: string }[];
}

/** The scenes are packed in V13's form, whose picture V14 may drop on import. */
export async function restoreMap(scene: Scene, identifier: string): Promise<void> {
  if (!pictureOf(scene)) await firstLevel(scene)?.update({ background: { src: assetPath(`maps/${identifier}.svg`) } });
}

export async function restoreMaps(): Promise<void> {
  for (const scene of game.scenes) {
    const identifier = foundry.utils.getProperty(scene.flags, `${SYSTEM}.scene`);
    if (typeof identifier === "string") await restoreMap(scene, identifier);
  }
}

/** Brings in what the world lacks. What it has already is the GM's by now, and is never written over. */
export async function importSample(): Promise<Sample> {
  const [adventure] = await packedDocuments<Adventure>("adventure");
  if (!adventure) throw new Refusal(say("welcome.missing"));
  const { toCreate } = await adventure.prepareImport({});
  const documentCount = Object.values(toCreate).flat().length;
  if (documentCount > 0) await adventure.importContent({ toCreate, toUpdate: {}, documentCount });
  await restoreMaps();
  const packed = adventure.toObject() as unknown as Packed;
  const scenes = packed.scenes.map(({ _id, flags: { [SYSTEM]: own } }): [string, SampleScene] => {
    const scene = game.scenes.get(_id);
    if (!scene) throw new Refusal(say("welcome.missing"));
    return [own.scene, { scene, ruleset: own.ruleset }];
  });
  for (const { id: ruleset } of RULESETS) {
    const scene = game.scenes.get(otherDuelId(ruleset));
    if (scene) scenes.push([scene.id!, { scene, ruleset }]);
  }
  const duel = packed.scenes.find(({ flags }) => flags[SYSTEM].scene === DUEL)!;
  const duelSpots = duel.tokens.map(({ x, y }) => ({ x, y }));
  return { scenes: new Map(scenes), tour: game.journal.get(packed.journal[0]!._id), duelSpots };
}
