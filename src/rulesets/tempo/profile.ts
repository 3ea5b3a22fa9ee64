import { bonusOf, moveWith, NO_BONUS, withEffects } from "../../core/effects.ts";
import { toIdentifier } from "../../core/fields.ts";
import { brokenWeaponsOf } from "../../core/gear-changes.ts";
import { plus, rate, type Rating } from "../../core/rating.ts";
import { labelFor, say } from "../../core/text.ts";
import type { TempoStats } from "./fields.ts";
import { knownMoves } from "./known-moves.ts";
import type { Harm, FighterState, Profile, Riposte, Tempo } from "./types.ts";
import { isPrincipal, statisticsOf } from "./statistics.ts";

/** What is typed on the sheet, and the best suit that is worn. */
export function soakRating({ values, armor }: TempoStats, harm: Harm): Rating {
  const soakOf = (suit: (typeof armor)[number]): number => suit.values[`${harm}Soak`];
  const [suit] = armor.filter(({ carry }) => carry === "worn").sort((a, b) => soakOf(b) - soakOf(a));
  const own = rate(say("source.tempo.ownSoak"), values.soak);
  return suit ? plus(own, labelFor(suit), soakOf(suit)) : own;
}

export function profileOf(fencer: TempoStats, settings: Tempo["settings"]): Profile {
  const principal = isPrincipal(fencer);
  const specials = principal ? fencer.special : [];
  const soakOf = (harm: Harm): number => soakRating(fencer, harm).total;
  const ripostes = new Map<string, Riposte>();
  for (const { name, key, values } of specials) {
    const kind = values.grants;
    if (kind !== "parry-riposte" && kind !== "strike-parry" && kind !== "stopping-blow") continue;
    const label = { key: key ?? `tempo.riposte.${toIdentifier(name)}`, raw: name };
    if (values.counterModifier > (ripostes.get(kind)?.modifier ?? -Infinity)) {
      ripostes.set(kind, { kind, label, modifier: values.counterModifier });
    }
  }
  const { attack, defense, ranged, hitPoints, ...own } = statisticsOf(fencer);
  const damage = withEffects(plus(NO_BONUS, say("tempo.term.damage"), own.damage), fencer, "damage");
  const [initiative, move] = [own.initiative + bonusOf(fencer, "initiative"), moveWith(fencer, own.move)];
  return {
    fencer,
    statistics: { attack, defense, ranged, hitPoints, initiative, move, damage: damage.total },
    damage,
    principal,
    soak: { cut: soakOf("cut"), thrust: soakOf("thrust"), crush: soakOf("crush") },
    proficiencies: new Set(fencer.proficiency.map(({ identifier }) => identifier)),
    ...knownMoves(fencer),
    ripostes: [...ripostes.values()],
    multiParry: specials.some(({ values }) => values.grants === "multi-parry"),
    multiRiposte: specials.some(({ values }) => values.grants === "multi-riposte"),
    lightBatons: settings.lightBatons,
  };
}

export function initialState({ fencer }: Profile): FighterState {
  return {
    action: "ready",
    guard: null,
    parried: false,
    riposted: false,
    struckFree: false,
    assailants: 0,
    surprised: false,
    flanks: 0,
    grip: null,
    lost: brokenWeaponsOf(fencer),
    unloaded: [],
    trap: null,
    hood: null,
    bound: false,
    grappledBy: null,
    close: [],
  };
}
