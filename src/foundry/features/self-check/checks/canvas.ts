import { DOWN } from "../../../../referee/statuses.ts";
import { DEFAULT_RULESET, RULESETS } from "../../../../rulesets/index.ts";
import { barOf } from "../../../documents/defaults.ts";
import { command } from "../../../fight/connection.ts";
import { levelFor } from "../../../version.ts";
import { type Check, expectSame } from "../check.ts";
import { SQUARE } from "../scratch.ts";

interface TokenHUD {
  readonly element?: HTMLElement;
  bind(token: object): Promise<void>;
  close(): Promise<unknown>;
}

/** Counts the calls of a method of one object, from now on. */
function countCalls(object: object, method: string): { calls: number } {
  const count = { calls: 0 };
  const original = Reflect.get(object, method) as (...args: unknown[]) => unknown;
  Reflect.set(object, method, (...args: unknown[]) => (count.calls++, original.apply(object, args)));
  return count;
}

export const CHECKS: Check[] = [
  {
    id: "tokenDrawing",
    disruptive: true,
    async run(scratch) {
      const { scene, tokens, combat } = await scratch.duel();
      const [token] = tokens;
      await scratch.view(scene);
      expectSame("canvas.level", levelFor(scene, undefined), levelFor(scene, token));
      const object = await scratch.until("TokenDocument#object", () => token.object);
      const [bars, effects] = [countCalls(object, "drawBars"), countCalls(object, "drawEffects")];
      const other = RULESETS.find(({ id }) => id !== DEFAULT_RULESET)!;
      await command(combat, { type: "arrange", ruleset: other.id });
      await scratch.until("Token#drawBars", () => bars.calls);
      expectSame("TokenDocument#getBarAttribute", token.getBarAttribute("bar1")?.attribute, barOf(other));
      await token.actor!.toggleStatusEffect(DOWN, { active: true });
      await scratch.until("Token#drawEffects", () => effects.calls);
      await token.actor!.toggleStatusEffect(DOWN, { active: false });
    },
  },
  {
    id: "targets",
    disruptive: true,
    async run(scratch) {
      const scene = await scratch.scene();
      const token = await scratch.token(scene, await scratch.fencer());
      await scratch.view(scene);
      const object = await scratch.until("TokenDocument#object", () => token.object);
      let heard = false;
      scratch.onHook("targetToken", () => (heard = true));
      object.setTarget(true);
      await scratch.until("targetToken", () => heard && game.user.targets.has(object));
      object.setTarget(false);
      object.control();
      expectSame("canvas.tokens.controlled", canvas.tokens?.controlled.includes(object), true);
      const hud = canvas.tokens!.hud as unknown as TokenHUD;
      scratch.afterwards(() => hud.close());
      await hud.bind(object);
      await scratch.until("renderTokenHUD", () => hud.element?.querySelector(".col.right > .tempo-effects"));

      const { pivot, scale } = canvas.stage!;
      const [before, x] = [canvas.clientCoordinatesFromCanvas(object.center), pivot.x + SQUARE];
      canvas.pan({ x, y: pivot.y });
      const shift = (): number => before.x - canvas.clientCoordinatesFromCanvas(object.center).x;
      await scratch.until("canvas.pan, clientCoordinatesFromCanvas", () => Math.abs(shift() - SQUARE * scale.x) < 2);
    },
  },
];
