import { tellWritten } from "../../core/campaign-rules.ts";
import { D20, D6 } from "../../core/dice.ts";
import { title } from "../../core/events.ts";
import type { Values } from "../../core/fields.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, rate } from "../../core/rating.ts";
import type { Figure, Row, SheetView } from "../../core/ruleset.ts";
import { isListed, type Choice, type Option, type Table } from "../../core/table.ts";
import { labelFor, Refusal, say, type Text } from "../../core/text.ts";
import { describeMove } from "./actions.ts";
import { imaginaryHitPoints, isDown, mayAct, opponentOf } from "./status.ts";
import { defencesOf, buildDefences } from "./defences.ts";
import { TOP_LEVEL, type Weapon } from "./fields.ts";
import { maxHitPoints } from "./pools.ts";
import { styleOf } from "./style.ts";
import { menuOf } from "./menu.ts";
import { attacksRating, leastCritical } from "./ratings.ts";
import { d20Event, outcomeLine, sentence } from "./events.ts";
import type { CourtBout, CourtFighter, Menu } from "./types.ts";
import { bladeLevel, handToHandOf, skillCost } from "./skills.ts";
import { rollToStrike } from "./strike.ts";
import { armorPointsLeft, damageEvent, damageOf, withSpentDamage } from "./wound.ts";

const LEVEL_ROLL: Option = describeMove("level-roll");

/** A plain number, left out when it does not apply. */
function figure(name: string, value: number, shown = value > 0): Figure[] {
  const label = say(`court.figure.${name}`);
  return shown ? [{ label, rating: rate(label, value) }] : [];
}

export function rowOf(bout: CourtBout, fighter: CourtFighter): Row {
  if (isDown(fighter)) return { state: "down", figures: [] };
  const { attacks, extras, waiting } = fighter.state;
  return {
    state: !bout.shared.begun || mayAct(fighter) ? "ready" : waiting ? "held" : "acted",
    figures: [
      { label: say(`court.choice.${styleOf(bout, fighter)}`) },
      ...figure("left", attacks),
      ...figure("extrasLeft", extras),
      ...figure("imaginary", imaginaryHitPoints(fighter), bout.scene.blunted),
    ],
  };
}

function figuresOf(fighter: CourtFighter, { mode, hands, initiative, extras }: Menu): Figure[] {
  const { profile } = fighter;
  const blade = profile.skills["fencing-blade"] && hands.main?.values.kind === "blade" ? hands.main : undefined;
  return [
    { label: say(`court.footing.${mode}`) },
    { label: say("court.figure.attacks"), rating: attacksRating(fighter, mode) },
    { label: say("court.roll.initiative"), rating: initiative },
    ...(blade ? figure("bladeLevel", bladeLevel(profile, blade), true) : []),
    ...figure("either", extras),
    ...figure("critical", leastCritical(fighter, mode)),
    ...figure("armorRating", profile.suit?.values.rating ?? 0),
    ...figure("armorLeft", armorPointsLeft(fighter), profile.suit !== undefined),
    ...figure("nerve", profile.nerve),
    ...figure("skillCost", skillCost(profile), true),
  ];
}

function labelOf(weapon: Weapon | null): Text {
  return weapon ? labelFor(weapon) : say("court.emptyHand");
}

export function sheetOf(bout: CourtBout, fighter: CourtFighter): SheetView {
  const opponent = opponentOf(bout, fighter);
  const menu = menuOf(bout, fighter, opponent);
  const actions = menu.actions.filter(isListed);
  const free = handToHandOf(fighter.profile, menu.mode) !== undefined;
  const defences = opponent
    ? defencesOf(bout, fighter, opponent, true)
    : buildDefences(menu, { free, armed: true, caught: false });
  return {
    figures: figuresOf(fighter, menu),
    hands: { main: labelOf(menu.hands.main), off: labelOf(menu.hands.off) },
    groups: [
      { label: say("court.group.attacks"), options: actions.filter(({ aimed }) => aimed) },
      { label: say("court.group.defences"), options: defences.filter(({ type }) => type !== "take") },
      { label: say("court.group.others"), options: actions.filter(({ aimed }) => !aimed), inFightOnly: true },
      { label: say("court.group.levels"), options: [LEVEL_ROLL] },
    ],
  };
}

function rollLevel(table: Table, fighter: CourtFighter): Values {
  const { stats } = fighter.profile;
  const { level, pe } = stats.values;
  if (level >= TOP_LEVEL) throw new Refusal(say("learn.refusal.top"));
  const total = table.roll(fighter, "level", D6);
  table.tell?.({ ...d20Event(fighter, LEVEL_ROLL, total), dice: D6 });
  // A sheet with no rolls on it has been taking their average, and keeps that.
  return tellWritten(table, "court", stats.values, {
    level: level + 1,
    hitPointRolls: maxHitPoints(stats) - pe + total,
  });
}

/** A move rolled on its own: nobody defends, and nothing is spent. */
export function practise(
  bout: CourtBout,
  fighter: CourtFighter,
  { option, modifier }: Choice,
  table: Table,
): Values | void {
  table.tell?.(title(sentence("practises", fighter, undefined, { move: option.label })));
  if (option.id === LEVEL_ROLL.id) return rollLevel(table, fighter);
  const opponent = opponentOf(bout, fighter);
  const action = menuOf(bout, fighter, opponent).actions.find(({ id }) => id === option.id);
  if (action?.type !== "strike") {
    const natural = table.roll(fighter, option.id, D20);
    const rating = option.rating && inSituation(spendEffects(fighter, option.rating), modifier);
    return table.tell?.(d20Event(fighter, { label: option.label, rating }, natural));
  }
  const threat = rollToStrike(bout, table, fighter, opponent, action, modifier);
  if (!threat) return;
  const rolled = table.roll(fighter, "damage", action.dice);
  const strike = withSpentDamage(fighter, action);
  table.tell?.(damageEvent(fighter, strike, rolled));
  table.tell?.(outcomeLine("wouldDo", fighter, undefined, { damage: damageOf(strike, rolled, threat.critical) }));
}
