import { toIdentifier } from "../../core/fields.ts";
import { STUNTS } from "../../core/stunts.ts";
import { BASIC_ATTACKS, CLOSE_ATTACKS, PARRY, SHOOT, VOID } from "./basic-moves.ts";
import type { AttackMove, DefenceMove, TempoStats } from "./fields.ts";
import type { KnownMove, Profile } from "./types.ts";

type Move = AttackMove | DefenceMove;
type Teacher = TempoStats["proficiency" | "weapon" | "special"][number];

/** The ids of the buttons that no item teaches. */
const RESERVED = new Set([
  ...[...BASIC_ATTACKS, ...CLOSE_ATTACKS, PARRY, VOID].map(({ identifier }) => identifier),
  ..."hold other decline no-guard let-pass escape-trap escape-hood drop-main drop-off reload-main reload-off".split(
    " ",
  ),
  ..."parry-riposte strike-parry stopping-blow".split(" "),
  ...STUNTS.map(({ id }) => id),
  ..."stunt-take-tempo stunt-disarm stunt-scatter".split(" "),
]);

function builtIn<M extends Move>(move: M, basic: boolean): KnownMove<M> {
  return { move, label: { key: `tempo.move.${move.identifier}` }, basic };
}

/**
 * Gives every row an id of its own. Two rows share one only if they are the same move on two items, as with the dagger
 * and baton styles. Rows that have an identifier choose first; the others are known by their names.
 */
function idsOf(items: readonly Teacher[]): Map<Teacher, Map<Move, string>> {
  const ids = new Map(items.map((item) => [item, new Map<Move, string>()]));
  const rows = items.flatMap((item) =>
    [...item.values.attacks, ...item.values.defences].map((move) => ({ item, move })),
  );
  const taken = new Map<string, (typeof rows)[number]>();
  for (const row of rows.sort((a, b) => Number(!a.move.identifier) - Number(!b.move.identifier))) {
    const { item, move } = row;
    const isFree = (id: string, holder = taken.get(id)): boolean =>
      holder ? holder.item !== item && JSON.stringify(holder.move) === JSON.stringify(move) : !RESERVED.has(id);
    const wanted = move.identifier || toIdentifier(move.name || item.name) || "move";
    let id = wanted;
    for (let count = 2; !isFree(id); count++) id = `${wanted}-${count}`;
    taken.set(id, row);
    ids.get(item)!.set(move, id);
  }
  return ids;
}

export function knownMoves(fencer: TempoStats): Pick<Profile, "attacks" | "defences"> {
  const sources = [
    ...fencer.proficiency.map((item) => ({
      item,
      source: item.values.offHand.length > 0 ? { style: item.values.offHand } : {},
    })),
    ...fencer.weapon.map((item) => ({ item, source: { weapon: item } })),
    ...fencer.special.map((item) => ({ item, source: {} })),
  ];
  const ids = idsOf(sources.map(({ item }) => item));
  const taught = <M extends Move>(rowsOf: (item: Teacher) => readonly M[]): KnownMove<M>[] =>
    sources.flatMap(({ item, source }) =>
      rowsOf(item).map((move) => {
        const identifier = ids.get(item)!.get(move)!;
        // A row needs no name: the item lends its own.
        const key = move.name || !move.identifier ? undefined : `tempo.move.${move.identifier}`;
        const label = key ? { key, raw: item.name } : { raw: move.name || item.name };
        const numbered = identifier === move.identifier ? move : { ...move, identifier };
        return { move: numbered, label, basic: false, item: item.id, ...source };
      }),
    );
  const hasMissile = fencer.weapon.some(({ values }) => values.kind === "missile");
  return {
    attacks: [
      ...BASIC_ATTACKS.filter((move) => move !== SHOOT || hasMissile).map((move) => builtIn(move, true)),
      ...taught(({ values }) => values.attacks),
      ...CLOSE_ATTACKS.map((move) => builtIn(move, false)),
    ],
    defences: [builtIn(PARRY, true), ...taught(({ values }) => values.defences), builtIn(VOID, true)],
  };
}
