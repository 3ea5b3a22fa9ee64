import { toIdentifier } from "../../core/fields.ts";
import { BASIC_ATTACKS, CLOSE_ATTACKS, PARRY, SHOOT, VOID } from "./basic-moves.ts";
import type { AttackMove, DefenceMove, TempoStats } from "./fields.ts";
import type { Harm, KnownMove, FighterState, Profile, Riposte, Tempo } from "./types.ts";
import { isPrincipal, statisticsOf } from "./statistics.ts";

type Source = Pick<KnownMove<never>, "style" | "weapon">;

/** A GM's row needs only a name, or not even that: the item lends its own. */
function knownMove<M extends AttackMove | DefenceMove>(move: M, itemName: string, source: Source): KnownMove<M> {
  const identifier = move.identifier || toIdentifier(move.name || itemName);
  const label = move.name ? { raw: move.name } : { key: `tempo.move.${identifier}`, raw: itemName };
  return { move: move.identifier ? move : { ...move, identifier }, label, basic: false, ...source };
}

function soakOf({ values, armor }: TempoStats, harm: Harm): number {
  const worn = armor.filter(({ carry }) => carry === "worn").map((piece) => piece.values[`${harm}Soak`]);
  return values.soak + Math.max(0, ...worn);
}

export function profileOf(fencer: TempoStats, settings: Tempo["settings"]): Profile {
  const principal = isPrincipal(fencer);
  const specials = principal ? fencer.special : [];
  const sources = [
    ...fencer.proficiency.map((item) => ({
      item,
      source: item.values.offHand.length > 0 ? { style: item.values.offHand } : {},
    })),
    ...fencer.weapon.map((item) => ({ item, source: { weapon: item } })),
    ...fencer.special.map((item) => ({ item, source: {} })),
  ];
  const hasMissile = fencer.weapon.some(({ values }) => values.kind === "missile");
  const basic = <M extends AttackMove | DefenceMove>(move: M): KnownMove<M> => ({
    ...knownMove(move, "", {}),
    basic: true,
  });
  const ripostes = new Map<string, Riposte>();
  for (const { name, values } of specials) {
    const kind = values.grants;
    if (kind !== "parry-riposte" && kind !== "strike-parry" && kind !== "stopping-blow") continue;
    const label = { key: `tempo.riposte.${toIdentifier(name)}`, raw: name };
    if (values.counterModifier > (ripostes.get(kind)?.modifier ?? -Infinity)) {
      ripostes.set(kind, { kind, label, modifier: values.counterModifier });
    }
  }
  return {
    fencer,
    statistics: statisticsOf(fencer),
    principal,
    soak: { cut: soakOf(fencer, "cut"), thrust: soakOf(fencer, "thrust"), crush: soakOf(fencer, "crush") },
    proficiencies: new Set(fencer.proficiency.map(({ identifier }) => identifier)),
    attacks: [
      ...BASIC_ATTACKS.filter((move) => move !== SHOOT || hasMissile).map(basic),
      ...sources.flatMap(({ item, source }) => item.values.attacks.map((move) => knownMove(move, item.name, source))),
      ...CLOSE_ATTACKS.map((move) => knownMove(move, "", {})),
    ],
    defences: [
      basic(PARRY),
      ...sources.flatMap(({ item, source }) => item.values.defences.map((move) => knownMove(move, item.name, source))),
      basic(VOID),
    ],
    ripostes: [...ripostes.values()],
    multiParry: specials.some(({ values }) => values.grants === "multi-parry"),
    multiRiposte: specials.some(({ values }) => values.grants === "multi-riposte"),
    lightBatons: settings.lightBatons,
  };
}

export function initialState(): FighterState {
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
    lost: [],
    trap: null,
    hood: null,
    bound: false,
    grappledBy: null,
    close: [],
  };
}
