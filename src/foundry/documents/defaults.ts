import type { GearType, Rank } from "../../core/fencer.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { worldRuleset } from "../settings.ts";
import { assetPath, iconPath } from "../system.ts";

const GEAR_ICONS: Record<GearType, string> = {
  weapon: "crossed-swords",
  armor: "breastplate",
  proficiency: "fencer",
  special: "riposte",
};

/** Stars and bosses are one of a kind, so their tokens are linked. Each token of the others is somebody new. */
export function tokenForRank(rank: Rank): { actorLink: boolean; disposition: CONST.TOKEN_DISPOSITIONS } {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return { actorLink: rank === "star" || rank === "boss", disposition: rank === "star" ? FRIENDLY : HOSTILE };
}

export function barOf({ id, pools }: Ruleset): string {
  return `${id}.${Object.keys(pools)[0]}`;
}

/** Copies and imports bring their own token and picture, and keep them. */
export function registerDefaults(): void {
  Hooks.on("preCreateActor", (actor, data) => {
    if (actor.type !== "fencer") return;
    const img = data.img ?? assetPath("tokens/fencer.svg");
    if (!data.img) actor.updateSource({ img });
    if (data.prototypeToken) return;
    const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const look = {
      texture: { src: img },
      bar1: { attribute: barOf(worldRuleset()) },
      displayBars: OWNER,
      displayName: HOVER,
    };
    actor.updateSource({ prototypeToken: { ...tokenForRank(fencerOf(actor).rank), ...look } });
  });
  Hooks.on("preCreateItem", (item, data) => {
    const icon = GEAR_ICONS[item.type as GearType];
    if (icon && !data.img) item.updateSource({ img: iconPath(icon) });
  });
}
