import { type Bonus, withEffects } from "../../core/effects.ts";
import { title } from "../../core/events.ts";
import { spendEffects } from "../../core/fighter-effects.ts";
import { inSituation } from "../../core/rating.ts";
import type { Figure, Row, SheetView } from "../../core/ruleset.ts";
import { isListed, type Choice, type Option, type Table } from "../../core/table.ts";
import { nameOf, say } from "../../core/text.ts";
import { isDown } from "./board.ts";
import { D20 } from "../../core/dice.ts";
import { menuOf } from "./menu.ts";
import { soakRating } from "./profile.ts";
import { refusal } from "./requirements.ts";
import { isSpent, voidOf } from "./responses.ts";
import { rollEvent, succeeds } from "./rolls.ts";
import { ratingsOf } from "./statistics.ts";
import type { TempoFighter, TempoBout } from "./types.ts";
import { damageEvent } from "./wound.ts";

export function rowOf(_bout: TempoBout, fighter: TempoFighter): Row {
  const { action, guard: id } = fighter.state;
  if (isDown(fighter)) return { state: "down", figures: [] };
  if (action === "ready" || action === "held") return { state: action, figures: [] };
  const menu = menuOf(fighter);
  const named = menu.defences.find((defence) => defence.id === id);
  const guard = named && (named.refusal || isSpent(fighter, named)) ? voidOf(menu) : named;
  const figure =
    guard && !guard.refusal ? { label: guard.label, rating: guard.rating } : { label: say("tempo.move.no-guard") };
  return { state: "acted", figures: [figure] };
}

const BONUS_TO: Readonly<Record<string, Bonus>> = {
  attack: "attack",
  defense: "defence",
  ranged: "attack",
  initiative: "initiative",
  damage: "damage",
  move: "move",
};

function figuresOf({ profile: { fencer, soak } }: TempoFighter): Figure[] {
  const [cutSoak, thrustSoak, crushSoak] = (["cut", "thrust", "crush"] as const).map((harm) =>
    soakRating(fencer, harm),
  );
  const soaks =
    soak.cut === soak.thrust && soak.cut === soak.crush ? { soak: cutSoak } : { cutSoak, thrustSoak, crushSoak };
  const { attack, defense, ranged, initiative, damage, move } = ratingsOf(fencer);
  return Object.entries({ attack, defense, ranged, initiative, damage, move, ...soaks }).map(([name, rating]) => ({
    label: say(`tempo.figure.${name}`),
    rating: BONUS_TO[name] ? withEffects(rating!, fencer, BONUS_TO[name]) : rating,
  }));
}

export function sheetOf(_bout: TempoBout, fighter: TempoFighter): SheetView {
  const { hands, defences, actions } = menuOf(fighter);
  const rated = actions.filter((action) => action.rating);
  const ripostes = fighter.profile.ripostes.map(({ kind, label }): Option => ({
    id: kind,
    label,
    hint: say(`tempo.hint.${kind}`),
    refusal: refusal("whenAttacked"),
  }));
  return {
    figures: figuresOf(fighter),
    hands: { main: hands.main.label, off: hands.off.label },
    groups: [
      { label: say("tempo.group.attacks"), options: rated },
      { label: say("tempo.group.defences"), options: [...defences, ...ripostes] },
      {
        label: say("tempo.group.others"),
        options: actions.filter((action) => !action.rating && isListed(action)),
        inFightOnly: true,
      },
    ],
  };
}

/** A move rolled on its own: nobody defends, and nothing is spent. */
export function practise(_bout: TempoBout, fighter: TempoFighter, { option, modifier }: Choice, table: Table): void {
  const attack = menuOf(fighter).attacks.find(({ id }) => id === option.id);
  const purpose = attack ? "attack" : "defense";
  const rating = inSituation(spendEffects(fighter, option.rating!), modifier);
  const roll = table.roll(fighter, purpose, D20);
  table.tell?.(title(say("tempo.told.practises", { name: nameOf(fighter), move: option.label })));
  table.tell?.(rollEvent(fighter, { purpose, label: option.label, rating }, roll));
  if (attack?.move.effect !== "wound" || !succeeds(roll, rating)) return;
  const damage = table.roll(fighter, "damage", attack.dice);
  table.tell?.(damageEvent(fighter, attack, damage, spendEffects(fighter, fighter.profile.damage)));
}
