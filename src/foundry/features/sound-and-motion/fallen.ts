import { areDiceRolling, diceSettled } from "../../fight/dice-3d.ts";
import { SYSTEM } from "../../system.ts";
import { failSoft } from "./fail-soft.ts";
import { isFallen, type Token } from "./token.ts";

export const FALLEN = { tint: 0x70_70_70, turn: 80 };

const lying = new WeakSet<Token>();
const waiting = new WeakSet<Token>();

function pose(token: Token): void {
  const { mesh, document } = token;
  if (!mesh) return;
  const down = isFallen(token) && game.settings.get(SYSTEM, "motion");
  if (lying.has(token)) {
    if (!down) {
      lying.delete(token);
      token.refresh();
      return;
    }
  } else if (!down) return;
  else if (areDiceRolling()) {
    if (!waiting.has(token)) void diceSettled().then(() => (waiting.delete(token), drawFallen(token)));
    waiting.add(token);
    return;
  }
  lying.add(token);
  mesh.tint = FALLEN.tint;
  mesh.angle = (document.lockRotation ? 0 : document.rotation) + FALLEN.turn;
}

/** Darkens a fallen token's picture and lays it on its side. Core sets both back when it refreshes, so this follows each time. */
export function drawFallen(token: Token): void {
  if (!token.destroyed && (lying.has(token) || isFallen(token))) void failSoft("A fallen token", () => pose(token));
}

export function redrawFallen(): void {
  if (canvas.ready) for (const token of canvas.tokens!.placeables) drawFallen(token);
}
