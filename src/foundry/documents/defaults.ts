import { type Rank, RANKS } from "../../core/actor-stats.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { worldRuleset } from "../settings.ts";
import { assetPath, iconPath } from "../system.ts";

const GEAR_ICONS: Readonly<Record<string, string>> = {
  weapon: "crossed-swords",
  armor: "breastplate",
  proficiency: "fencer",
  special: "riposte",
  possession: "swap-bag",
  skill: "skills",
};

/** Stars and bosses are one of a kind, so their tokens are linked. Each token of the others is somebody new. */
export function tokenForRank(rank: Rank): { actorLink: boolean; disposition: CONST.TOKEN_DISPOSITIONS } {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return { actorLink: rank === "star" || rank === "boss", disposition: rank === "star" ? FRIENDLY : HOSTILE };
}

/** A token picture in the colours of a rank. */
export function portrait({ rank }: { readonly rank: Rank }, icon = "fencer"): string {
  return assetPath(`tokens/${icon}${rank === "star" ? "" : `-${rank}`}.svg`);
}

/** What follows from a new rank. A picture that somebody chose is kept. */
export function changesForRank({ img, prototypeToken }: Actor, rank: Rank): object {
  const isDefault = (picture: unknown): boolean => RANKS.some((old) => picture === portrait({ rank: old }));
  const src = portrait({ rank });
  return {
    ...(isDefault(img) && { img: src }),
    prototypeToken: { ...tokenForRank(rank), ...(isDefault(prototypeToken.texture.src) && { texture: { src } }) },
  };
}

export function barOf({ id, pools }: Ruleset): string {
  return `${id}.${Object.keys(pools)[0]}`;
}

/** A new fencer's prototype token. */
export function newToken(rank: Rank, src: string, ruleset: Ruleset): object {
  const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const look = { texture: { src }, bar1: { attribute: barOf(ruleset) }, displayBars: OWNER, displayName: HOVER };
  return { ...tokenForRank(rank), ...look };
}

/** Copies and imports bring their own token and picture, and keep them. */
export function registerDefaults(): void {
  Hooks.on("preCreateActor", (actor, data) => {
    if (actor.type !== "fencer") return;
    const img = data.img ?? portrait(fencerOf(actor));
    if (!data.img) actor.updateSource({ img });
    // Core turns a token to face its way, which leaves a portrait upside down.
    if (data.prototypeToken?.lockRotation === undefined) actor.updateSource({ prototypeToken: { lockRotation: true } });
    if (data.prototypeToken) return;
    actor.updateSource({ prototypeToken: newToken(fencerOf(actor).rank, img, worldRuleset()) });
  });
  Hooks.on("preCreateItem", (item, data) => {
    const icon = GEAR_ICONS[item.type];
    if (icon && !data.img) item.updateSource({ img: iconPath(icon) });
  });
}
