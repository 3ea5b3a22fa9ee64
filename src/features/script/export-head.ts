import { PLAYERS } from "../../core/bout.ts";
import { toIdentifier } from "../../core/fields.ts";
import type { LoadedRuleset } from "../../core/ruleset.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import { type FightRecord, openingPools } from "../record/fight-record.ts";
import type { Ending } from "../../referee/card.ts";
import type { Board } from "../../referee/ledger.ts";
import type { TempoStats } from "../../rulesets/tempo/fields.ts";
import type { Tempo } from "../../rulesets/tempo/types.ts";
import { statisticsOf } from "../../rulesets/tempo/statistics.ts";
import type { Armoury } from "./armoury.ts";
import type { FighterEntry } from "./script.ts";

export interface Source {
  readonly fightRecord: FightRecord;
  /** With the settings that `replay` has: the usual ones. */
  readonly loadedRuleset: LoadedRuleset;
  readonly armoury: Armoury;
  /** Before the first exchange. */
  readonly board: Board;
  /** By fighter, their id in the script. */
  readonly ids: ReadonlyMap<string, string>;
  /** The script's ids of those who are asked before they take tempo. */
  readonly asksTempo: ReadonlySet<string>;
}

export interface Head {
  readonly initiative: Record<string, number>;
  readonly fighters: FighterEntry[];
}

export function cannot(why: string, args?: Text["args"]): Refusal {
  return new Refusal(say("record.script.cannot", { why: say(`record.script.why.${why}`, args) }));
}

export function idsFor(fighters: Ending["fighters"]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    fighters.map(({ id, name }) => {
      const stem = toIdentifier(name) || "fighter";
      let unused = stem;
      for (let copy = 2; taken.has(unused); copy++) unused = `${stem}-${copy}`;
      taken.add(unused);
      return [id, unused];
    }),
  );
}

/** By fighter, each soak that met a blow. A script has one soak, where armour has one for each kind of harm. */
function soaksIn({ entries }: FightRecord): Map<string, Set<number>> {
  const soaks = new Map<string, Set<number>>();
  for (const { events, log } of entries) {
    const damages = events.flatMap((event) =>
      event.type === "roll" && event.label.key === "tempo.roll.damage" ? [event] : [],
    );
    log?.blows?.forEach(({ target }, index) => {
      const term = damages[index]?.rating?.terms.find(({ label }) => label.key === "tempo.term.soak");
      soaks.set(target, (soaks.get(target) ?? new Set<number>()).add(term ? -term.value : 0));
    });
  }
  return soaks;
}

/** Scores that put everyone where they stood, even after a place was given by hand. */
function scoresFor({ order, fighters: seats }: Board): number[] {
  const scores = order.map((id) => seats[id]!.score ?? 0);
  const winsTies = (place: number): number => Number(seats[order[place]!]!.team === PLAYERS);
  for (let place = order.length - 2; place >= 0; place--)
    scores[place] = Math.max(scores[place]!, scores[place + 1]! + Number(winsTies(place + 1) > winsTies(place)));
  return scores;
}

/** A script's fighters and their teams' rolls. */
export function headOf({ fightRecord, armoury, board, ids }: Source): Head {
  const { ending } = fightRecord;
  const initiative = Object.fromEntries((board.shared as Tempo["shared"]).rolls);
  const [opening, soaks, scores] = [openingPools(fightRecord), soaksIn(fightRecord), scoresFor(board)];
  const stocked = new Set(armoury.items.map(({ type, identifier }) => `${type} ${identifier}`));
  const fighters = board.order.map((id, place): FighterEntry => {
    const { name, fencer: sheet } = ending.fighters.find((fighter) => fighter.id === id)!;
    const { team, state } = board.fighters[id]!;
    const fencer = ending.fencers[sheet] as TempoStats;
    const { attack, defense, damage } = statisticsOf(fencer);
    const [main = "unarmed", off] = ["main", "off"].map((hand) => {
      const weapon = fencer.weapon.find(({ carry }) => carry === hand);
      if (weapon && !stocked.has(`weapon ${weapon.identifier}`)) throw cannot("item", { name, item: weapon.name });
      return weapon?.identifier;
    });
    const hp = opening.get(id)!.hp!;
    if (hp < 1) throw cannot("fallen", { name });
    const [soak = fencer.values.soak, another] = soaks.get(id) ?? [];
    if (another !== undefined) throw cannot("armour", { name });
    const knows = (["proficiency", "special"] as const).flatMap((type) =>
      fencer[type].map(({ identifier }) => identifier).filter((known) => stocked.has(`${type} ${known}`)),
    );
    return {
      id: ids.get(id)!,
      team,
      rank: fencer.rank,
      attack,
      defense,
      hp,
      main,
      off,
      knows,
      initiative: scores[place]! - (initiative[team] ??= 1),
      damage: damage || undefined,
      soak: soak || undefined,
      surprised: state?.surprised === true || undefined,
    };
  });
  return { initiative, fighters };
}
