import type { Ruleset } from "../../../core/ruleset.ts";
import { Refusal, say } from "../../../core/text.ts";
import type { Draft } from "../../../features/roster/draft.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { isSkill, skillOf } from "../../data/skill-model.ts";
import { change, copyOf } from "../../documents/writes.ts";
import { itemsIn } from "../../sheets/gear.ts";
import { assetPath } from "../../system.ts";
import { itemData, type WorldCatalogue } from "../roster/catalogue.ts";

export interface Built {
  readonly draft: Draft;
  readonly img: string;
  readonly skills: readonly Item[];
}

/** Skills serve every ruleset, so they go only when an earlier build in this one is replaced. */
export function replacedItems(actor: Actor, { id }: Ruleset): Item[] {
  const gear = itemsIn(actor, id);
  return [...gear, ...(fencerOf(actor).built && gear.length > 0 ? actor.items.filter(isSkill) : [])];
}

/** A picture that somebody chose is kept. */
export function isStockPicture(actor: Actor, picture: unknown): boolean {
  return fencerOf(actor).identifier === "" && String(picture).startsWith(assetPath("tokens/"));
}

/** The new items come before the old ones go, so that a failure halfway loses nothing. */
export async function applyBuild(
  catalogue: WorldCatalogue,
  actor: Actor,
  { draft, img, skills }: Built,
): Promise<void> {
  const { ruleset } = catalogue;
  const old = replacedItems(actor, ruleset);
  const kept = actor.items.filter((item) => isSkill(item) && !old.includes(item)).map(skillOf);
  const newSkills = skills.filter((item) => !kept.some(({ identifier }) => identifier === skillOf(item).identifier));
  const items = [...itemData(catalogue, draft.items), ...newSkills.map(copyOf)];
  const created = await actor.createEmbeddedDocuments("Item", items as never[]);
  if (created.length < items.length) throw new Refusal(say("builder.notSaved"));
  const { name, values } = draft;
  const { prototypeToken } = actor;
  const token = {
    ...(prototypeToken.name === actor.name && { name }),
    ...(isStockPicture(actor, prototypeToken.texture.src) && { texture: { src: img } }),
  };
  await change(actor, {
    name,
    ...(isStockPicture(actor, actor.img) && { img }),
    ...(!actor.isToken && { prototypeToken: token }),
    system: { built: true, [ruleset.id]: values },
  });
  if (old.length > 0)
    await actor.deleteEmbeddedDocuments(
      "Item",
      old.map(({ id }) => id!),
    );
}
