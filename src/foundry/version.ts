// Everything that differs between V13 and V14 is in this file.

export type RollMode = "public" | "gm" | "blind" | "self";

/** Core's own settings, which the types package knows only in part. */
export function coreSetting(key: string): unknown {
  return (game.settings.get as (namespace: string, key: string) => unknown).call(game.settings, "core", key);
}

/** V13 says `gmroll` under `rollMode`; V14 says `gm` under `messageMode`, and adds `ic`, which is public. */
export function rollMode(): RollMode {
  const mode = String(coreSetting(game.release.generation >= 14 ? "messageMode" : "rollMode")).replace(/roll$/, "");
  return mode === "gm" || mode === "blind" || mode === "self" ? mode : "public";
}

/** From V14 a token stands on one of its scene's levels: here its neighbour's, or else the one on view. */
export function levelFor(scene: Scene, neighbour: TokenDocument | undefined): { level?: string } {
  if (game.release.generation < 14) return {};
  const viewed = scene.isView ? (canvas as { level?: { id: string } }).level?.id : undefined;
  const level = (neighbour as { level?: string } | undefined)?.level ?? viewed;
  return level ? { level } : {};
}
