/** A settings menu needs a class at start-up. This one loads the real window when it is asked to show itself. */
export class RuleOptionsMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await new (await import("./rule-options-window.ts")).RuleOptionsWindow().open();
    return this;
  }
}
