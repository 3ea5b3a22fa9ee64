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
