import { isLegal, type OddsShown } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { named, withWeapon } from "./actions.ts";
import { allows, handRefusal, priced, refusal, trickRefusal } from "./costs.ts";
import { hasFreeParry } from "./footing.ts";
import { menuOf } from "./menu.ts";
import { catchRating, ratingOf } from "./ratings.ts";
import type { Catch, CourtBout, Defence, CourtFighter, Hand, Menu } from "./types.ts";

const ODDS: OddsShown = { chances: ["stops"], means: ["taken"], own: ["stops"] };
const TAKE: Defence = {
  ...named("take"),
  type: "take",
  cost: 0,
  hand: "main",
  passive: true,
  odds: { chances: [], means: ["taken"] },
};

interface Circumstances {
  readonly free: boolean;
  /** The strike is made with a weapon, not a fist. */
  readonly armed: boolean;
  /** The attacker's other weapon is entangled already. */
  readonly caught: boolean;
}

export function rateDefences(fighter: CourtFighter, { footing, hands }: Menu, given: Circumstances): Defence[] {
  const busy = fighter.state.holds ? refusal("holding") : undefined;
  const parry = (id: string, hand: Hand): Defence => ({
    type: "parry",
    id,
    label: withWeapon(id, hands[hand]),
    hint: say(given.free ? "court.hint.free" : "court.hint.costs"),
    rating: ratingOf(fighter, footing, "parry", hand),
    refusal: handRefusal(fighter, hand) ?? (hand === "off" ? busy : undefined),
    minor: !hands[hand],
    cost: given.free ? 0 : 1,
    hand,
  });
  const seize = (type: Catch["type"]): Defence => {
    const taken = type === "entangle" && given.caught ? refusal("caught") : undefined;
    return {
      ...named(`parry-${type}`),
      type,
      hint: say(`court.hint.parry-${type}`, { least: fighter.profile.settings.disarmsFrom }),
      rating: type === "entangle" ? catchRating(fighter, footing, "parry") : undefined,
      refusal: trickRefusal(fighter, type) ?? busy ?? (given.armed ? taken : refusal("unarmed")),
      minor: type === "disarm" || !allows(fighter, type),
      cost: 1,
      hand: "off",
    };
  };
  const rating = ratingOf(fighter, footing, "dodge");
  const dodge: Defence = { ...named("dodge"), type: "dodge", rating, cost: 1, hand: "main" };
  const all = [parry("parry", "main"), parry("parry-off", "off"), dodge, seize("entangle"), seize("disarm")];
  return [...all.map((defence) => priced(fighter.state, { ...defence, odds: ODDS })), TAKE];
}

export function defencesOf(
  bout: CourtBout,
  fighter: CourtFighter,
  attacker: CourtFighter,
  armed: boolean,
): readonly Defence[] {
  const menu = menuOf(bout, fighter, attacker);
  const free = hasFreeParry(bout, fighter, attacker);
  const caught = attacker.state.entangled !== null;
  const key = Number(free) + 2 * Number(armed) + 4 * Number(caught);
  return (menu.defences[key] ??= rateDefences(fighter, menu, { free, armed, caught }));
}

/** The highest legal parry or dodge that costs no more than this. */
export function bestGuard(defences: readonly Defence[], cost: number): Defence | undefined {
  let best: Defence | undefined;
  for (const defence of defences) {
    if ((defence.type !== "parry" && defence.type !== "dodge") || defence.cost > cost || !isLegal(defence)) continue;
    if (!best || defence.rating!.total > best.rating!.total) best = defence;
  }
  return best;
}
