import { curtain, isCurtainDown } from "../fight/curtain.ts";

/** Bars and statuses would give a result away while its 3D dice are still rolling. */
export class TempoToken extends foundry.canvas.placeables.Token {
  override drawBars(): void {
    if (!isCurtainDown()) return super.drawBars();
    void curtain().then(() => this.destroyed || this.drawBars());
  }

  override async drawEffects(): Promise<this> {
    await curtain();
    return this.destroyed ? this : super.drawEffects();
  }
}
