import { RULESETS, rulesetNamed } from "../../rulesets/index.ts";
import { ledgerOf } from "../fight/ledger-flag.ts";
import { worldRuleset, worldSetting } from "../settings.ts";
import { assetPath } from "../system.ts";
import { refreshBars } from "../version.ts";
import { barOf } from "./defaults.ts";
import { diceSettled, areDiceRolling } from "../fight/dice-3d.ts";

/** Bars and statuses would give a result away while its 3D dice are still rolling. */
export class TempoToken extends foundry.canvas.placeables.Token {
  override drawBars(): void {
    if (!areDiceRolling()) return super.drawBars();
    void diceSettled().then(() => this.destroyed || this.drawBars());
  }

  override async drawEffects(): Promise<this> {
    await diceSettled();
    return this.destroyed ? this : super.drawEffects();
  }
}

const MAIN_BARS = new Set(RULESETS.map(barOf));

/** A bar that is set to any ruleset's first pool shows that of the ruleset in use, so a switch rewrites no token. */
export class TempoTokenDocument extends TokenDocument {
  /** Core turns a token to face its way. Ours and most others are portraits, and older worlds stored them with no lock. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if ((this.actorId && worldSetting("upright")) || this.texture.src?.startsWith(assetPath("")))
      this.lockRotation = true;
  }

  /**
   * Core's history would add to the ruler what Undo has taken back, miss the rounds in which all act at once, and show
   * where a hidden foe has been. The fight counts Move by itself.
   */
  protected override _shouldRecordMovementHistory(): boolean {
    return false;
  }

  override getBarAttribute(
    barName: string,
    options: { alternative?: string } = {},
  ): TokenDocument.GetBarAttributeReturn {
    const attribute = this[barName as "bar1"]?.attribute ?? "";
    if (options.alternative || !game.ready || !MAIN_BARS.has(attribute)) return super.getBarAttribute(barName, options);
    const combat = game.combats.find(({ combatants }) => combatants.some(({ tokenId }) => tokenId === this.id));
    const ruleset = combat ? rulesetNamed(ledgerOf(combat).ruleset) : worldRuleset();
    return super.getBarAttribute(barName, { ...options, alternative: barOf(ruleset) });
  }
}

let drawnFor: string | undefined;

/** Core cannot know that a bar depends on the world's ruleset and on who is in which fight. */
export function followRulesets(): void {
  if (!game.ready || !canvas.ready) return;
  const { id } = worldRuleset();
  const others = game.combats.filter((combat) => ledgerOf(combat).ruleset !== id);
  const now = [
    id,
    canvas.scene?.id,
    ...others.map((combat) => `${combat.id} ${ledgerOf(combat).ruleset} ${combat.combatants.size}`),
  ].join();
  if (now === drawnFor) return;
  drawnFor = now;
  for (const token of canvas.scene?.tokens ?? []) refreshBars(token);
}
