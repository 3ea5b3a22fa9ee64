/** The build makes `assets/sounds/NAME.wav` for each. `cue` says that it is yours to answer. */
export const SOUNDS = ["steel", "miss", "hit", "fall", "cue"] as const;
export type Sound = (typeof SOUNDS)[number];
