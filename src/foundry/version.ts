// Everything that differs between V13 and V14 is in this file.

export type RollMode = "public" | "gm" | "blind" | "self";

/** Core's own settings, which the types package knows only in part. */
export function coreSetting(key: string): unknown {
  return (game.settings.get as (namespace: string, key: string) => unknown).call(game.settings, "core", key);
}

export function modeSetting(): string {
  return game.release.generation >= 14 ? "messageMode" : "rollMode";
}

/** V13 says `gmroll` under `rollMode`; V14 says `gm` under `messageMode`, and adds `ic`, which is public. */
export function rollMode(): RollMode {
  const mode = String(coreSetting(modeSetting())).replace(/roll$/, "");
  return mode === "gm" || mode === "blind" || mode === "self" ? mode : "public";
}

/** V14 renames the fields of a context menu's entry, and warns of the old names. */
export function menuEntryFields(
  label: string,
  visible: (target: HTMLElement) => boolean,
  use: (target: HTMLElement) => void,
): object {
  if (game.release.generation < 14) return { name: label, condition: visible, callback: use };
  return { label, visible, onClick: (_event: Event, target: HTMLElement) => use(target) };
}

/** From V14 a token stands on one of its scene's levels: here its neighbour's, or else the one on view. */
export function levelFor(scene: Scene, neighbour: TokenDocument | undefined): { level?: string } {
  if (game.release.generation < 14) return {};
  const viewed = scene.isView ? (canvas as { level?: { id: string } }).level?.id : undefined;
  const level = (neighbour as { level?: string } | undefined)?.level ?? viewed;
  return level ? { level } : {};
}

interface Level {
  readonly id: string;
  readonly background: { readonly src: string | null };
  update(changes: object): Promise<unknown>;
}

export function firstLevel(scene: Scene): Level | undefined {
  return game.release.generation < 14 ? undefined : (scene as { levels?: { contents: Level[] } }).levels?.contents[0];
}

/** V13 keeps the picture on the scene, and V14 on a level. */
export function pictureOf(scene: Scene): string | null | undefined {
  return game.release.generation < 14 ? scene.background.src : firstLevel(scene)?.background.src;
}

/** V14 stores a bar's figures as the token is prepared. V13 reads them as it draws. */
export function refreshBars(token: TokenDocument): void {
  if (game.release.generation >= 14) token.reset();
  token.object?.renderFlags.set({ refreshBars: true });
}

/** From V14, the id of the level that a token stands on. */
export function levelOf(token: TokenDocument): string | undefined {
  return (token._source as { level?: string }).level;
}

/** From V14 a wall may stand on only some levels. Undefined means all. */
export function levelsOf(wall: WallDocument): string[] | undefined {
  const { levels } = wall._source as { levels?: string[] };
  return levels?.length ? [...levels] : undefined;
}

/** Moves tokens through waypoints in one write. The paths are ours, so core is not to cut them at a wall or a cost. */
export async function moveTokens(
  scene: Scene,
  paths: readonly [id: string, { x: number; y: number }[]][],
): Promise<void> {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  const options = { method: "api", autoRotate: false, showRuler: false, constrainOptions };
  if (game.release.generation >= 14) {
    const instructions = Object.fromEntries(paths.map(([id, waypoints]) => [id, { waypoints }]));
    await (scene as unknown as { moveTokens(...args: object[]): Promise<unknown> }).moveTokens(instructions, options);
    return;
  }
  const movement = Object.fromEntries(paths.map(([id, waypoints]) => [id, { ...options, waypoints }]));
  const updates = paths.map(([_id, waypoints]) => ({ _id, x: waypoints.at(-1)!.x, y: waypoints.at(-1)!.y }));
  await scene.updateEmbeddedDocuments("Token", updates, { movement } as object);
}

/** One line of an Active Effect. `kind` is V14's name for it, such as "add". */
export interface EffectChange {
  readonly key: string;
  readonly kind: string;
  readonly value: string;
}

interface StoredEffect {
  readonly changes?: readonly { key?: string; mode?: number; type?: string; value?: unknown }[];
  readonly system?: Pick<StoredEffect, "changes">;
  readonly duration?: { readonly rounds?: number | null; readonly value?: number | null; readonly units?: string };
}

const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** V13 has `changes` with numbered modes, and V14 `system.changes` with named types. */
export function changesOf(effect: ActiveEffect): EffectChange[] {
  const { changes, system } = effect._source as StoredEffect;
  return (system?.changes ?? changes ?? []).map(({ key = "", mode, type, value }) => ({
    key: key.trim(),
    kind: type ?? V13_MODES[mode ?? V13_MODES.indexOf("add")] ?? "custom",
    value: typeof value === "string" ? value : (JSON.stringify(value) ?? ""),
  }));
}

/** The duration that was set in core's editor, if it is in rounds. */
export function roundsOf(effect: ActiveEffect): number | null | undefined {
  const { duration } = effect._source as StoredEffect;
  return game.release.generation < 14 ? duration?.rounds : duration?.units === "rounds" ? duration.value : undefined;
}

/** The part of an Active Effect's data that adds these amounts to these keys, and shows on the token. */
export function addingData(amounts: readonly (readonly [key: string, value: number])[]): object {
  if (game.release.generation < 14)
    return { changes: amounts.map(([key, value]) => ({ key, mode: V13_MODES.indexOf("add"), value: String(value) })) };
  const { ALWAYS } = (CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } }).ACTIVE_EFFECT_SHOW_ICON;
  return { system: { changes: amounts.map(([key, value]) => ({ key, type: "add", value })) }, showIcon: ALWAYS };
}
