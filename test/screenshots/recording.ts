import type { Page } from "playwright-core";
import sharp from "sharp";

const FRAME = 60;

/** A GIF of one seat. The seat's clock is stopped and stepped, so a slow computer drops no frame. */
export class Recording {
  readonly #page: Page;
  readonly #frames: Buffer[] = [];
  readonly #delays: number[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  async stopClock(): Promise<void> {
    await this.#page.clock.install();
    await this.#page.clock.pauseAt(Date.now() + 5000);
  }

  /** Shows the page as it is for this long. */
  async hold(milliseconds: number): Promise<void> {
    this.#frames.push(await this.#page.screenshot());
    this.#delays.push(milliseconds);
  }

  /** Lets this much time pass, frame by frame. */
  async play(milliseconds: number): Promise<void> {
    for (let passed = 0; passed < milliseconds; passed += FRAME) {
      await this.#page.clock.runFor(FRAME);
      // CSS animations do not follow the page's clock.
      await this.#page.evaluate(
        `for (const animation of document.getAnimations()) animation.pause(), animation.currentTime += ${FRAME}`,
      );
      await this.hold(FRAME);
    }
  }

  async save(path: string): Promise<void> {
    await sharp(this.#frames, { join: { animated: true } })
      .gif({ delay: this.#delays, dither: 0, interFrameMaxError: 4 })
      .toFile(path);
  }
}
