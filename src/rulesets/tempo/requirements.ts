import { labelFor, refusalsOf, type Text } from "../../core/text.ts";
import { BREAK_AWAY } from "./basic-moves.ts";
import type { AttackMove, DefenceMove } from "./fields.ts";
import type { MenuSubject, Hands, KnownMove, Wielded } from "./types.ts";

export const refusal = refusalsOf("tempo");

export function offHandRefusal({ off }: Hands, wanted: readonly string[]): Text | undefined {
  if (wanted.length === 0 || wanted.some((name) => name === off.kind || name === off.weapon?.identifier)) return;
  const [first = ""] = wanted;
  return refusal("offHand", { weapon: { key: `tempo.offHand.${first}`, raw: wanted.join(", ").replaceAll("-", " ") } });
}

/** Why the item that teaches a move does not grant it just now. */
export function sourceRefusal(
  fighter: MenuSubject,
  hands: Hands,
  known: KnownMove<AttackMove | DefenceMove>,
): Text | undefined {
  const { style, weapon } = known;
  if (!known.basic && known.move !== BREAK_AWAY && !fighter.profile.principal) return refusal("rank");
  if (weapon && hands.main.weapon !== weapon && hands.off.weapon !== weapon) {
    return refusal("notInHand", { weapon: labelFor(weapon) });
  }
  if (!style) return undefined;
  if (hands.main.kind !== "sword" && hands.main.kind !== "short-sword") return refusal("sword");
  return offHandRefusal(hands, style);
}

export function wieldedFor(hands: Hands, uses: AttackMove["uses"] | DefenceMove["uses"]): Wielded[] {
  if (uses === "both") return [hands.main, hands.off];
  return uses === "main" || uses === "off" ? [hands[uses]] : [];
}

/** Only the basic moves can be made bare-handed. */
export function weaponRefusal(wielded: readonly Wielded[], basic: boolean): Text | undefined {
  const trapped = wielded.find((hand) => hand.trapped);
  if (trapped) return refusal("trapped", { weapon: trapped.label });
  return !basic && wielded.some(({ kind }) => kind === "bare") ? refusal("weapon") : undefined;
}

/** Two items may teach one move, as the dagger and baton styles do. The usable one counts. */
export function distinct<O extends { readonly id: string; readonly refusal?: Text }>(options: readonly O[]): O[] {
  const byId = new Map<string, O>();
  for (const option of options) {
    const known = byId.get(option.id);
    if (!known || (known.refusal && !option.refusal)) byId.set(option.id, option);
  }
  return [...byId.values()];
}
