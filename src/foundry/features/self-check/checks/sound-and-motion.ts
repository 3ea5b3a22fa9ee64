import { SOUNDS } from "../../../../features/sound-and-motion/sounds.ts";
import { DOWN } from "../../../../referee/statuses.ts";
import { SYSTEM } from "../../../system.ts";
import { coreSetting } from "../../../version.ts";
import { fileOf, playFile } from "../../sound-and-motion/audio.ts";
import { FALLEN } from "../../sound-and-motion/fallen.ts";
import { floatDamage, lunge, mayMove, spark } from "../../sound-and-motion/motion.ts";
import type { Token } from "../../sound-and-motion/token.ts";
import { type Check, expectSame, NotTested } from "../check.ts";
import { type Scratch, SQUARE } from "../scratch.ts";

/** Two tokens side by side, on view. */
async function pair(scratch: Scratch): Promise<[Token, Token]> {
  const [scene, actor] = await Promise.all([scratch.scene(), scratch.fencer()]);
  const tokens = [await scratch.token(scene, actor), await scratch.token(scene, actor, { x: 2 * SQUARE })];
  await scratch.view(scene);
  await scratch.until("Token#mesh", () => tokens.every(({ object }) => object?.mesh));
  return [tokens[0]!.object!, tokens[1]!.object!];
}

export const CHECKS: Check[] = [
  {
    id: "sounds",
    async run() {
      expectSame("game.audio.locked", typeof game.audio.locked, "boolean");
      if (game.audio.locked) throw new NotTested("audioLocked");
      const silently = async (file: string): Promise<void> => expectSame(file, await playFile(file, 0), true);
      await Promise.all(SOUNDS.map(fileOf).map(silently));
    },
  },
  {
    id: "mapEffects",
    disruptive: true,
    async run(scratch) {
      expectSame("core.photosensitiveMode", typeof coreSetting("photosensitiveMode"), "boolean");
      const [left, right] = await pair(scratch);
      expectSame("User#viewedScene", game.user.viewedScene, canvas.scene!.id);
      expectSame("TokenDocument#isSecret", left.document.isSecret, false);
      if (!mayMove()) throw new NotTested("noMotion");
      const { pivot } = left.mesh!;
      const [{ x, y }, seen] = [pivot, new Set<number>()];
      const watch = setInterval(() => seen.add(Math.sign(x - pivot.x)), 10);
      scratch.afterwards(() => clearInterval(watch));
      void floatDamage(right, 1);
      await Promise.all([lunge(left, right), spark(left, right)]);
      expectSame("Token#mesh.pivot", [seen.has(1), pivot.x, pivot.y], [true, x, y]);
    },
  },
  {
    id: "fallenToken",
    disruptive: true,
    async run(scratch) {
      const [token] = await pair(scratch);
      if (!game.settings.get(SYSTEM, "motion")) throw new NotTested("noMotion");
      for (const active of [true, false]) {
        await token.actor!.toggleStatusEffect(DOWN, { active });
        const isLying = (): boolean[] => [
          Math.round(token.mesh!.angle) === FALLEN.turn,
          Number(token.mesh!.tint) === FALLEN.tint,
        ];
        await scratch.until("refreshToken, Token#mesh", () => isLying().every((sign) => sign === active));
      }
    },
  },
];
