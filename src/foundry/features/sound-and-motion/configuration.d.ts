import type { Sound } from "../../../features/sound-and-motion/sounds.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends Record<`tempo-fencing.${Sound}Sound`, string> {
    "tempo-fencing.sounds": boolean;
    "tempo-fencing.motion": boolean;
  }
}
