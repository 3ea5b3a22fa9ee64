/** The sample duel under rules other than the adventure's: a copy of its scene, with two of that ruleset's fencers. */
import { Refusal, say } from "../../../core/text.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { SYSTEM } from "../../system.ts";
import { packedDocuments } from "../../translated.ts";
import { levelFor } from "../../version.ts";
import { t } from "../../words.ts";
import { DUEL, otherDuelId, type Sample } from "./adventure.ts";

/** A ruleset's first star and first boss are made to match each other. */
async function duellists(ruleset: string): Promise<Actor[]> {
  const packed = (await packedDocuments<Actor>("fencers"))
    .filter(({ flags }) => foundry.utils.getProperty(flags, `${SYSTEM}.ruleset`) === ruleset)
    .sort((a, b) => a.sort - b.sort);
  const pair = ["star", "boss"].flatMap((rank) => packed.find((actor) => fencerOf(actor).rank === rank) ?? []);
  if (pair.length < 2) throw new Refusal(say("welcome.missing"));
  return pair;
}

async function createScene(ruleset: string, meadow: Scene, spots: Sample["duelSpots"]): Promise<Scene> {
  const tokens = [];
  for (const [index, source] of (await duellists(ruleset)).entries()) {
    const data = game.actors.fromCompendium(source as never, { clearFolder: true }) as { system: object };
    // As in the adventure, both are asked for their answers, so that a GM alone gets to defend.
    const actor = await Actor.create({ ...data, system: { ...data.system, orders: "ask" } } as never);
    const place = { ...spots[index], ...levelFor(meadow, meadow.tokens.contents[0]) };
    tokens.push((await actor!.getTokenDocument(place)).toObject());
  }
  const copy = {
    ...meadow.toObject(),
    _id: otherDuelId(ruleset),
    name: `${meadow.name} (${t(`${ruleset}.name`)})`,
    active: false,
    tokens,
    flags: { [SYSTEM]: { scene: DUEL, ruleset } },
  };
  return (await Scene.create(copy as never, { keepId: true, keepEmbeddedIds: true }))!;
}

/** The sample, with the duel's scene for this ruleset, and that scene's identifier. It is made only once. */
export async function withDuelFor(sample: Sample, ruleset: string): Promise<[Sample, string]> {
  const duel = sample.scenes.get(DUEL)!;
  if (ruleset === duel.ruleset) return [sample, DUEL];
  const id = otherDuelId(ruleset);
  const scene = game.scenes.get(id) ?? (await createScene(ruleset, duel.scene, sample.duelSpots));
  return [{ ...sample, scenes: new Map(sample.scenes).set(id, { scene, ruleset }) }, id];
}
