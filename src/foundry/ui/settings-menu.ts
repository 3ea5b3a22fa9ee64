import { SYSTEM } from "../system.ts";

interface SettingsMenu {
  /** These three are full language keys. */
  readonly name: string;
  readonly label: string;
  readonly hint: string;
  readonly icon: string;
}

/** A GM's button in the settings. Core needs a class at start-up, so this one only calls `open`, which loads the window. */
export function addSettingsMenu(key: string, menu: SettingsMenu, open: () => Promise<unknown>): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM, key, { ...menu, type: Opener, restricted: true });
}
