import { cachedMenu } from "../../core/menu-cache.ts";
import { isLegal, type OddsShown } from "../../core/table.ts";
import { say } from "../../core/text.ts";
import { describeMove, withWeapon } from "./actions.ts";
import { offHandAllows, handRefusal, checkCost, refusal, trickRefusal } from "./costs.ts";
import { hasFreeParry } from "./style.ts";
import { menuOf } from "./menu.ts";
import { catchRating, ratingOf } from "./ratings.ts";
import type { Catch, CourtBout, Defence, CourtFighter, Hand, Menu } from "./types.ts";

const ODDS: OddsShown = { chances: ["stops"], means: ["taken"], own: ["stops"] };
const TAKE: Defence = {
  ...describeMove("take"),
  type: "take",
  cost: 0,
  hand: "main",
  passive: true,
  odds: { chances: [], means: ["taken"] },
};

interface Circumstances {
  /** A parry costs no attack. */
  readonly free: boolean;
  /** The strike is made with a weapon, not a fist. */
  readonly armed: boolean;
  /** The attacker's other weapon is entangled already. */
  readonly caught: boolean;
}

export function buildDefences({ fighter, mode, hands }: Menu, given: Circumstances): Defence[] {
  const busy = fighter.state.holds ? refusal("holding") : undefined;
  const parry = (id: string, hand: Hand): Defence => ({
    type: "parry",
    id,
    label: withWeapon(id, hands[hand]),
    hint: say(given.free ? "court.hint.free" : "court.hint.costs"),
    rating: ratingOf(fighter, mode, "parry", hand),
    refusal: handRefusal(fighter, hand) ?? (hand === "off" ? busy : undefined),
    minor: !hands[hand],
    cost: given.free ? 0 : 1,
    hand,
  });
  const catchDefence = (type: Catch["type"]): Defence => {
    const taken = type === "entangle" && given.caught ? refusal("caught") : undefined;
    return {
      ...describeMove(`parry-${type}`),
      type,
      hint: say(`court.hint.parry-${type}`, { least: fighter.profile.settings.disarmsFrom }),
      rating: type === "entangle" ? catchRating(fighter, mode, "parry") : undefined,
      refusal: trickRefusal(fighter, type) ?? busy ?? (given.armed ? taken : refusal("unarmed")),
      minor: type === "disarm" || !offHandAllows(fighter, type),
      cost: 1,
      hand: "off",
    };
  };
  const rating = ratingOf(fighter, mode, "dodge");
  const dodge: Defence = { ...describeMove("dodge"), type: "dodge", rating, cost: 1, hand: "main" };
  const all = [
    parry("parry", "main"),
    parry("parry-off", "off"),
    dodge,
    catchDefence("entangle"),
    catchDefence("disarm"),
  ];
  return [...all.map((defence) => checkCost(fighter.state, { ...defence, odds: ODDS })), TAKE];
}

const cachedDefences = cachedMenu(buildDefences);

export function defencesOf(
  bout: CourtBout,
  fighter: CourtFighter,
  attacker: CourtFighter,
  armed: boolean,
): readonly Defence[] {
  const menu = menuOf(bout, fighter, attacker);
  const free = hasFreeParry(bout, fighter, attacker, menu.mode);
  const caught = attacker.state.entangled !== null;
  return cachedDefences(menu, { free, armed, caught });
}

/** The highest legal parry or dodge that costs no more than this. */
export function bestParryOrDodge(defences: readonly Defence[], cost: number): Defence | undefined {
  let best: Defence | undefined;
  for (const defence of defences) {
    if ((defence.type !== "parry" && defence.type !== "dodge") || defence.cost > cost || !isLegal(defence)) continue;
    if (!best || defence.rating!.total > best.rating!.total) best = defence;
  }
  return best;
}
