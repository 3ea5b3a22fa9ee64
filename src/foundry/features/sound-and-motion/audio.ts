import type { Sound } from "../../../features/sound-and-motion/sounds.ts";
import { assetPath, SYSTEM } from "../../system.ts";
import { notify, t } from "../../words.ts";
import { failSoft } from "./fail-soft.ts";

/** The GM's files that would not play. */
const unplayable = new Set<string>();

function ownFileOf(sound: Sound): string {
  return assetPath(`sounds/${sound}.wav`);
}

export function fileOf(sound: Sound): string {
  return game.settings.get(SYSTEM, `${sound}Sound`).trim() || ownFileOf(sound);
}

/** At this client alone. Resolves to whether the file could be read. */
export async function playFile(src: string, volume = 1): Promise<boolean> {
  const played = await foundry.audio.AudioHelper.play({ src, volume, channel: "interface" } as never, false);
  return !(played as { failed?: boolean } | undefined)?.failed;
}

async function playOrFallBack(sound: Sound): Promise<unknown> {
  const [file, own] = [fileOf(sound), ownFileOf(sound)];
  if (file !== own && !unplayable.has(file)) {
    if (await playFile(file).catch(() => false)) return undefined;
    if (game.user.isGM && !unplayable.has(file)) notify("warn", t("drama.unplayable", { file }));
    unplayable.add(file);
  }
  return playFile(own);
}

export function play(sound: Sound): void {
  void failSoft("A sound", () => {
    // Until the first click Foundry queues sounds, and would then play them all at once.
    return game.settings.get(SYSTEM, "sounds") && !game.audio.locked && playOrFallBack(sound);
  });
}
