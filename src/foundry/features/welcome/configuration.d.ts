export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tempo-fencing.welcomed": boolean;
  }
}
