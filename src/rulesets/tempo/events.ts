import type { AttackMade } from "../../core/events.ts";
import type { Attack, Defence, TempoFighter } from "./types.ts";
import { VOID } from "./basic-moves.ts";

function strokeOf({ move, wielded, harm }: Attack): AttackMade["stroke"] {
  if (move.effect !== "wound") return "trick";
  if (move.stroke === "shot") return "shot";
  if (wielded.kind === "bare" || move.uses === "body") return "fist";
  if (harm === "crush") return "blow";
  return wielded.kind === "dagger" && harm === "thrust" ? "stab" : harm;
}

export function attackMade(
  by: TempoFighter,
  target: TempoFighter,
  attack: Attack,
  outcome: AttackMade["outcome"],
  stoppedBy?: Defence,
): AttackMade {
  const item = attack.move.uses === "body" ? null : (attack.wielded.weapon?.id ?? null);
  const made = { by: by.id, target: target.id, item, move: attack.id, outcome, stroke: strokeOf(attack) };
  if (stoppedBy?.move === VOID) return { ...made, guard: "dodge" };
  return stoppedBy && made.stroke === "shot" ? { ...made, guard: "block" } : made;
}
