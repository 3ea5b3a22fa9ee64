import { moveWith } from "../../core/effects.ts";
import { title } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation, rate } from "../../core/rating.ts";
import type { Figure, Row, SheetView } from "../../core/ruleset.ts";
import { isListed, type Choice, chosenSetting, type Option, type Table } from "../../core/table.ts";
import { labelFor, say, type Text } from "../../core/text.ts";
import { actionsOf } from "./actions.ts";
import { mayTry, verdictOf } from "./attack.ts";
import { actionsLeft, isDown, moveOf } from "./status.ts";
import { armourOf } from "./injury.ts";
import { movesetOf } from "./moveset.ts";
import { strokeFor } from "./offence.ts";
import { partRating } from "./offence-ratings.ts";
import { passiveOf, responsesTo } from "./responses.ts";
import type { PhraseFighter, Offence, PhraseBout, Threat } from "./types.ts";
import { damageFormula } from "./strokes.ts";
import { highestSuccess, rollEvent, THREE_DICE } from "./three-dice.ts";
import { hint, move, refusal, term, sentence } from "./text.ts";
import { damageEvent, spendAdds } from "./wound.ts";

function figure(name: string, value: number): Figure {
  return { label: term(name), rating: rate(term(name), value) };
}

/** The sheet rates defences against a plain thrust to the torso. */
function usualThreat({ profile }: PhraseFighter): Threat {
  return {
    foe: "",
    harm: "impaling",
    location: profile.locations[0],
    flail: false,
    gap: 1,
    terms: [],
    stoppable: true,
  };
}

export function rowOf(_bout: PhraseBout, fighter: PhraseFighter): Row {
  if (isDown(fighter)) return { state: "down", figures: [] };
  const { acted, used, stance } = fighter.state;
  const parry = movesetOf(fighter).basicDefences.find(({ id }) => id === "parry");
  const figures = [{ label: term("actionsLeft", { count: actionsLeft(fighter) }) }];
  if (parry && stance === "normal")
    figures.push({ label: term("parriesLeft", { count: Math.max(0, parry.usesPerSecond - used.main) }) });
  return { state: acted ? "acted" : "ready", figures };
}

function figuresOf(fighter: PhraseFighter): Figure[] {
  const { profile } = fighter;
  const threat = usualThreat(fighter);
  const points = profile.stats.special.reduce((sum, { values }) => sum + values.points, 0);
  return [
    figure("speed", profile.speed),
    figure("move", moveWith(fighter, moveOf(fighter))),
    figure("passive", passiveOf(movesetOf(fighter), threat)),
    figure("resistance", armourOf(profile, "resistance", threat.harm, threat.location)),
    figure("points", points),
    { label: term("basicDamage", { thrust: damageFormula(profile.thrust), swing: damageFormula(profile.swing) }) },
  ];
}

function checksOf({ profile }: PhraseFighter): Option[] {
  const rating = profile.skills.get("body-language");
  return rating ? [{ id: "body-language", label: term("read"), rating }] : [];
}

export function sheetOf(_bout: PhraseBout, fighter: PhraseFighter): SheetView {
  const { hands, beat } = movesetOf(fighter);
  const actions = actionsOf(fighter).filter(isListed);
  const defences: Option[] = responsesTo(fighter, usualThreat(fighter), true).filter(({ passive }) => !passive);
  if (beat && fighter.profile.skills.has("body-language")) {
    const id = "counter-beat";
    defences.push({
      id,
      label: move(id),
      hint: hint(id),
      rating: beat.rating,
      refusal: beat.refusal ?? refusal("unseen"),
    });
  }
  const held = (label: Text | undefined): Text => label ?? term("emptyHand");
  return {
    figures: figuresOf(fighter),
    hands: {
      main: held(hands.main?.label),
      off: held(hands.off?.label ?? (hands.shield && labelFor(hands.shield))),
    },
    groups: [
      { label: say("phrase.group.attacks"), options: actions.filter(({ type }) => type === "offence") },
      { label: say("phrase.group.defences"), options: defences },
      {
        label: say("phrase.group.others"),
        options: actions.filter(({ type }) => type !== "offence"),
        inFightOnly: true,
      },
      { label: say("phrase.group.checks"), options: checksOf(fighter) },
    ],
  };
}

function practiseStroke(table: Table, fighter: PhraseFighter, choice: Choice<Offence>): void {
  const action = choice.option;
  const [part] = action.parts;
  const stroke = strokeFor(chosenSetting(choice, action.strokes), part);
  const rating = inSituation(
    spendEffects(fighter, partRating(action, part, stroke, chosenSetting(choice, action.aims).location)),
    choice.modifier,
  );
  if (!mayTry(table, fighter, rating)) return;
  const roll = table.roll(fighter, "attack", THREE_DICE);
  table.tell?.(rollEvent(fighter, stroke.label, rating, roll, verdictOf(rating.total, roll)));
  if (roll > highestSuccess(rating.total)) return;
  const damage = table.roll(fighter, "damage", stroke.damage.dice);
  table.tell?.(damageEvent(fighter, stroke, damage, spendAdds(fighter, stroke)));
}

/** A move's first roll on its own: nobody answers it, and nothing is spent. */
export function practise(_bout: PhraseBout, fighter: PhraseFighter, choice: Choice, table: Table): void {
  const { option, modifier } = choice;
  table.tell?.(title(sentence("practises", fighter, fighter, { move: option.label })));
  const action = actionsOf(fighter).find(({ id }) => id === option.id);
  if (action?.type === "offence" && action.parts[0].type === "strike")
    return practiseStroke(table, fighter, { ...choice, option: action });
  const roll = table.roll(fighter, "check", THREE_DICE);
  table.tell?.(rollEvent(fighter, option.label, inSituation(spendEffects(fighter, option.rating!), modifier), roll));
}
