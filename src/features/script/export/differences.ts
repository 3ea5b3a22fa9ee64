// The changes that bring a replay's bout to what is known of the table's.
import { type Fighter, fighterIn } from "../../../core/bout.ts";
import { type HasEffects, LONGEST_NAME } from "../../../core/effects.ts";
import { readValues } from "../../../core/fields.ts";
import { statsAfter } from "../../../core/gear-changes.ts";
import { createFighter } from "../../../core/ruleset.ts";
import { changedValues, same } from "../../../core/same.ts";
import { changedBy } from "../changes.ts";
import { initialStateOf, statsOf } from "../fighters.ts";
import type { ScriptBout } from "../replay.ts";
import type { Change, ScriptFighter, ScriptStep } from "../script.ts";
import { type Ids, renamed } from "./ids.ts";
import { carrying, type Known, type KnownFighter, type Logged } from "./logged.ts";
import { unlessEmpty } from "./replies.ts";
import { differences, sheetFields } from "./sheet.ts";

type Setting = Pick<ScriptBout, "loadedRuleset" | "catalogue">;

function ifNew<T>(wanted: T | undefined, current: T): T | undefined {
  return same(wanted, current) ? undefined : wanted;
}

function unlessBlank<T extends object>(change: T): T | undefined {
  return Object.values(change).some((value) => value !== undefined) ? change : undefined;
}

/** By name, since an actor need not keep them in the order that the rules gave them. */
function scriptEffects({ effects = [] }: HasEffects): NonNullable<Change["effects"]> {
  return effects
    .map(({ name, key, bonus, lasts, rounds }) => {
      const bonuses = Object.entries(bonus).sort(([a], [b]) => a.localeCompare(b));
      return {
        name: name.trim().slice(0, LONGEST_NAME).trim() || "?",
        key,
        bonus: Object.fromEntries(bonuses),
        lasts,
        rounds,
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

export class Differences {
  readonly #logged: Logged;
  readonly #ids: Ids;
  readonly #tableIds: Ids;

  constructor(logged: Logged, ids: Ids) {
    this.#logged = logged;
    this.#ids = ids;
    this.#tableIds = new Map([...ids].map(([atTable, inScript]) => [inScript, atTable]));
  }

  /** A fighter who begins the bout or joins it, among those `present`. */
  entry(setting: Setting, id: string, known: Known, present: ReadonlySet<string>): ScriptFighter {
    const { loadedRuleset, catalogue } = setting;
    const { team, stats: own, inUse, ...rest } = this.#logged.entrant(id, known.fighters[id]);
    const sheet = sheetFields(loadedRuleset.ruleset, catalogue, carrying(own, inUse));
    const fresh = createFighter(loadedRuleset, id, team, statsOf(loadedRuleset.ruleset, catalogue, sheet, ""));
    const { team: _team, ...situation } = this.#situation(setting, fresh, rest, present);
    return { id: this.#ids.get(id)!, team, ...sheet, ...situation };
  }

  /** Each kind of change is worked out from the bout as those before it leave it. */
  changes(now: ScriptBout, known: Known): ScriptStep {
    const here = now.bout.fighters.map(({ id }) => this.#tableIds.get(id)!);
    const present = new Set(known.order ?? [...here, ...Object.keys(known.fighters)]);
    const board = this.#board(now, known, present);
    const setting = changedBy({ board }, now);
    const remove = here.filter((id) => !present.has(id)).map((id) => this.#ids.get(id)!);
    const join = [...present]
      .filter((id) => !now.stats.has(this.#ids.get(id)!))
      .map((id) => this.entry(setting, id, known, present));
    const roster = { remove: remove.length > 0 ? remove : undefined, join: join.length > 0 ? join : undefined };
    const joined = changedBy(roster, setting);
    const order = ifNew(
      known.order?.map((id) => this.#ids.get(id)!),
      joined.bout.fighters.map(({ id }) => id),
    );
    const placed = changedBy({ order }, joined);
    const set = placed.bout.fighters.flatMap((fighter) => {
      const own = known.fighters[this.#tableIds.get(fighter.id)!];
      // A new order hands the scores round, which at the table may have stayed where they were.
      const wanted = order ? { score: fighterIn(joined.bout, fighter.id)!.score, ...own } : own;
      const change = wanted && this.#change(placed, fighter, wanted, present);
      return change ? [[fighter.id, change] as const] : [];
    });
    return { board, ...roster, order, set: unlessEmpty(set) };
  }

  #board({ bout, loadedRuleset }: ScriptBout, known: Known, present: ReadonlySet<string>): ScriptStep["board"] {
    const { fields } = loadedRuleset.ruleset;
    const acting = present.has(known.acting ?? "") ? this.#ids.get(known.acting!)! : null;
    return unlessBlank({
      round: ifNew(known.round, bout.round),
      settings:
        known.settings && differences(fields.settings, readValues(fields.settings, known.settings), bout.settings),
      scene: known.scene && differences(fields.scene, known.scene, bout.scene),
      shared: known.shared && changedValues(renamed(known.shared, this.#ids), bout.shared),
      acting: known.acting === undefined ? undefined : ifNew(acting, bout.acting ?? null),
      halted: ifNew(known.halted, bout.halted),
    });
  }

  #change(now: ScriptBout, fighter: Fighter, known: KnownFighter, present: ReadonlySet<string>): Change | undefined {
    const gear = this.#gear(now, fighter, known);
    const equipped = gear ? fighterIn(changedBy({ set: { [fighter.id]: gear } }, now).bout, fighter.id)! : fighter;
    return unlessBlank({ ...gear, ...this.#situation(now, equipped, known, present) });
  }

  /** A whole new sheet, unless items have only been moved. */
  #gear({ loadedRuleset, catalogue, stats }: ScriptBout, fighter: Fighter, known: KnownFighter): Change | undefined {
    if (!known.inUse) return undefined;
    const current = statsAfter(stats.get(fighter.id)!, fighter.gear);
    const moved = carrying(current, known.inUse);
    const sheet = known.stats && sheetFields(loadedRuleset.ruleset, catalogue, carrying(known.stats, known.inUse));
    const stowed = (one: typeof current): unknown => {
      const byId = (a: { id: string }, b: { id: string }): number => a.id.localeCompare(b.id);
      const { weapon, armor, ...rest } = carrying(one, {});
      return sheetFields(loadedRuleset.ruleset, catalogue, {
        ...rest,
        weapon: weapon.toSorted(byId),
        armor: armor.toSorted(byId),
      });
    };
    if (known.stats && !same(stowed(known.stats), stowed(current))) return { sheet };
    const [from, to] = [current, moved].map(({ weapon, armor }) => [...weapon, ...armor]);
    const carry = to!
      .filter((item, index) => item.carry !== from![index]!.carry)
      .map((item) => [item.id, item.carry] as const);
    return carry.length > 0 ? { carry: Object.fromEntries(carry) } : undefined;
  }

  #situation({ loadedRuleset }: Setting, fighter: Fighter, known: KnownFighter, present: ReadonlySet<string>): Change {
    const { rules, ruleset } = loadedRuleset;
    const effects = ifNew(known.effects && scriptEffects(known), scriptEffects(fighter));
    // An effect on most hit points moves the pool with it.
    const isResized = effects && [...effects, ...(fighter.effects ?? [])].some(({ bonus }) => bonus.hitPoints);
    const pools = Object.entries(known.pools ?? {})
      .filter(([name]) => Object.hasOwn(ruleset.pools, name))
      .map(([name, value]) => [name, Math.max(ruleset.pools[name]!.min, value)] as const)
      .filter(([name, value]) => isResized || fighter.pools[name] !== value);
    // A sheet may decide some of the state, as a broken blade does, and the replay's profile is from before it broke.
    const fresh = known.stats ? { profile: rules.profile(known.stats, loadedRuleset.settings) } : fighter;
    const initial = known.state?.covers === "all" ? initialStateOf(rules, fresh) : readValues(ruleset.fields.state);
    const logged = Object.entries(renamed(known.state?.values ?? {}, this.#ids)).filter(([name]) => name in initial);
    const foe = known.assignedFoe && present.has(known.assignedFoe) ? this.#ids.get(known.assignedFoe)! : null;
    return {
      team: ifNew(known.team, fighter.team),
      effects,
      pools: unlessEmpty(pools),
      state:
        known.state && changedValues({ ...initial, ...Object.fromEntries(logged) }, { ...initial, ...fighter.state }),
      score: ifNew(known.score, fighter.score),
      assignedFoe: known.assignedFoe === undefined ? undefined : ifNew(foe, fighter.assignedFoe),
      withdrawn: ifNew(known.withdrawn, fighter.withdrawn),
      hidden: ifNew(known.hidden, fighter.hidden ?? false),
    };
  }
}
