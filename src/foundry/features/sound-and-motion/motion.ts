import { SYSTEM } from "../../system.ts";
import { coreSetting } from "../../version.ts";
import { numeral } from "../../words.ts";
import type { Token } from "./token.ts";

/** In milliseconds. A lunge is at full stretch a third of the way through. */
export const LUNGE = 420;
const SPARK = 320;
/** In grid spaces. */
const REACH = 0.4;
const RAYS = 9;

const lunging = new WeakSet<Token>();

export function mayMove(): boolean {
  return (
    game.settings.get(SYSTEM, "motion") &&
    !coreSetting("photosensitiveMode") &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches &&
    // A tab in the background draws no frames, and would play everything on its return.
    !document.hidden
  );
}

/** Calls `draw` on each frame, with a share of the time from 0 to 1. */
function animate(duration: number, draw: (share: number) => void): Promise<unknown> {
  const clock = { share: 0 };
  return foundry.canvas.animation.CanvasAnimation.animate([{ parent: clock, attribute: "share", to: 1 }], {
    duration,
    ontick: () => draw(clock.share),
  } as never);
}

function bearing(from: Token, to: Token): number {
  return Math.atan2(to.center.y - from.center.y, to.center.x - from.center.x);
}

/** Moves only the picture, by its pivot, so the token can still be clicked and dragged where it stands. */
export async function lunge(attacker: Token, target: Token): Promise<void> {
  const { mesh } = attacker;
  if (!mesh || lunging.has(attacker)) return;
  const { x, y } = mesh.pivot;
  // A pivot is in the picture's own pixels and turns with it, and moves the picture the opposite way.
  const angle = bearing(attacker, target) - (mesh.angle * Math.PI) / 180;
  const length = REACH * canvas.scene!.grid.size;
  const [across, down] = [(Math.cos(angle) * length) / mesh.scale.x, (Math.sin(angle) * length) / mesh.scale.y];
  if (!Number.isFinite(across + down)) return;
  const stretch = (amount: number): unknown => mesh.destroyed || mesh.pivot.set(x - across * amount, y - down * amount);
  lunging.add(attacker);
  try {
    await animate(LUNGE, (share) => stretch(share < 1 / 3 ? (3 * share) ** 2 : (1.5 * (1 - share)) ** 2));
  } finally {
    lunging.delete(attacker);
    stretch(0);
  }
}

/** A few short rays, at the edge of the defender that faces the attack. */
export async function spark(attacker: Token, defender: Token): Promise<void> {
  const { size } = canvas.scene!.grid;
  const facing = bearing(defender, attacker);
  const rays = canvas.interface!.addChild(new PIXI.Graphics());
  try {
    rays.eventMode = "none";
    rays.position.set(
      defender.center.x + (Math.cos(facing) * defender.w) / 2,
      defender.center.y + (Math.sin(facing) * defender.h) / 2,
    );
    // The dark stroke beneath keeps them visible on a pale map.
    for (const [width, colour] of [
      [0.085, 0xc8_55_00],
      [0.045, 0xff_ff_e8],
    ] as const) {
      rays.lineStyle(width * size, colour);
      for (let ray = 0; ray < RAYS; ray++) {
        const angle = facing + (2 * Math.PI * ray) / RAYS;
        const [x, y] = [Math.cos(angle) * size, Math.sin(angle) * size];
        const end = ray % 2 ? 0.26 : 0.4;
        rays.moveTo(0.04 * x, 0.04 * y).lineTo(end * x, end * y);
      }
    }
    const grow = (share: number): void => {
      if (rays.destroyed) return;
      rays.scale.set(0.4 + 0.8 * Math.sqrt(share));
      rays.alpha = 1 - share ** 3;
    };
    grow(0);
    await animate(SPARK, grow);
  } finally {
    if (!rays.destroyed) rays.destroy();
  }
}

export function floatDamage(target: Token, amount: number): Promise<unknown> {
  return canvas.interface!.createScrollingText(target.center, numeral(-amount), {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: 0.36 * canvas.scene!.grid.size,
    fill: "#ff8573",
    stroke: 0,
    strokeThickness: 4,
    jitter: 0.25,
  } as never);
}
