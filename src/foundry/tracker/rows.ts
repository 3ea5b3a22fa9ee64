import type { Bout, Fighter } from "../../core/bout.ts";
import type { Effect } from "../../core/effects.ts";
import { activeIn, activeSeen, awaitedSeen } from "../../referee/active.ts";
import type { Fight } from "../../referee/fight.ts";
import { teamName } from "../../referee/result.ts";
import { markedAs } from "../../referee/leaving.ts";
import { areTied } from "../../referee/reorder.ts";
import { knowsOf, seesRatings } from "../../referee/visibility.ts";
import { controls } from "../../referee/store.ts";
import { effectView } from "../effects/views.ts";
import { TEAMS } from "../fight/snapshots.ts";
import { combatantOf, namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { iconPath } from "../system.ts";
import { t, words } from "../words.ts";

interface RowContext {
  readonly fight: Fight;
  readonly bout: Bout;
  readonly next: string | undefined;
  readonly waiting: ReadonlySet<string>;
  /** The NPC who is shown as about to act, in place of a hidden fighter. */
  readonly standIn: string | undefined;
}

export function teamChoices(current: string): object[] {
  return [...new Set([...TEAMS, current])].map((id) => ({ id, label: words(teamName(id)), selected: id === current }));
}

function stateOf({ fight, bout, standIn }: RowContext, fighter: Fighter): string {
  const { ledger, loadedRuleset, latecomers } = fight;
  if (latecomers.includes(fighter)) return "joining";
  if (fighter.withdrawn) return markedAs(fight, fighter.id) ?? "down";
  if (ledger.step.seals[fighter.id] !== undefined) return "sealed";
  return ledger.stage === "setup" || fighter.id === standIn ? "ready" : loadedRuleset.rules.row(bout, fighter).state;
}

/** A tie that its owner may still settle, or anything at all for the GM. */
function isMovable({ fight, bout }: RowContext, fighter: Fighter): boolean {
  if (game.user.isGM) return !fight.latecomers.includes(fighter);
  const owned = controls(viewer(), fight.snapshots.get(fighter.id));
  return (
    owned &&
    fight.ledger.stage === "fight" &&
    !fight.ledger.engaged &&
    bout.fighters.some((other) => other !== fighter && !other.hidden && areTied(other, fighter))
  );
}

function poolsView({ loadedRuleset, snapshots }: Fight, fighter: Fighter): object[] {
  const snapshot = snapshots.get(fighter.id)!;
  if (snapshot.owners.length === 0 && !game.user.isGM) return [];
  const tracked = Object.entries(loadedRuleset.ruleset.pools).filter(
    ([name, pool]) => pool.tracked && fighter.limits[name]! > 0,
  );
  return tracked.map(([name], index) => ({
    label: t(`${loadedRuleset.ruleset.id}.pool.${name}`),
    first: index === 0,
    value: fighter.pools[name],
    max: fighter.limits[name],
    share: Math.max(0, (100 * fighter.pools[name]!) / fighter.limits[name]!),
  }));
}

function waitingStateOf({ fight, next }: RowContext, { id }: Fighter, state: string): string {
  if (fight.progress?.needed?.type === "sealed") return "choosing";
  return id === next && state === "ready" ? "toAct" : "toAnswer";
}

function rowView(context: RowContext, fighter: Fighter): object {
  const { fight, bout } = context;
  const { rules, ruleset } = fight.loadedRuleset;
  const { id } = fighter;
  const snapshot = fight.snapshots.get(id)!;
  const state = stateOf(context, fighter);
  const settingUp = fight.ledger.stage === "setup";
  const figures = settingUp || state === "joining" ? [] : rules.row(bout, fighter).figures;
  const rated = seesRatings(viewer(), snapshot);
  return {
    id,
    name: snapshot.name,
    img: combatantOf(fight, id)?.img,
    score: fighter.score?.toString(),
    team: fighter.team,
    teamName: words(teamName(fighter.team)),
    teams: settingUp && game.user.isGM && teamChoices(fighter.team),
    state,
    stateName: !settingUp && t(`state.${context.waiting.has(id) ? waitingStateOf(context, fighter, state) : state}`),
    active: id === context.next,
    waiting: context.waiting.has(id),
    hidden: snapshot.hidden,
    figures: figures.map(({ label, rating }) =>
      `${words(label, namesIn(fight))} ${rated ? (rating?.total ?? "") : ""}`.trim(),
    ),
    orders: snapshot.spars && t("tracker.playedBy", { orders: t(`sheet.choice.${snapshot.orders ?? "plain"}`) }),
    pools: poolsView(fight, fighter),
    conditions: rules.conditions(fighter).map((condition) => {
      const key = `${ruleset.id}.condition.${condition}`;
      return { img: iconPath(ruleset.conditions[condition]!), name: t(`${key}.name`), wayOut: t(`${key}.wayOut`) };
    }),
    effects: fighter.effects?.map((effect) => effectView(effect, rated)),
    movable: isMovable(context, fighter),
    controlled: controls(viewer(), snapshot),
  };
}

/** Mooks who are copies of one actor and are next to each other in the order. One who swaps is no longer among them. */
function groupsOf(fight: Fight, fighters: readonly Fighter[]): Fighter[][] {
  const kindOf = ({ id, team, score }: Fighter): string =>
    fight.snapshots.get(id)!.stats.rank === "mook" ? `${combatantOf(fight, id)?.actorId} ${team} ${score}` : id;
  const found: Fighter[][] = [];
  let last: string | undefined;
  for (const fighter of fighters) {
    const kind = kindOf(fighter);
    if (kind === last) found.at(-1)!.push(fighter);
    else found.push([fighter]);
    last = kind;
  }
  return found;
}

function groupView(context: RowContext, group: readonly Fighter[], unfolded: ReadonlySet<string>): object {
  const [first] = group as [Fighter];
  if (group.length === 1) return { row: rowView(context, first) };
  const combatant = combatantOf(context.fight, first.id);
  const kind = combatant?.actorId ?? "";
  const counts = new Map<string, number>();
  for (const state of group.map((fighter) => stateOf(context, fighter)))
    counts.set(state, (counts.get(state) ?? 0) + 1);
  const open = unfolded.has(kind);
  const isShared = ({ id }: Effect): boolean => group.every(({ effects }) => effects?.some((one) => one.id === id));
  return {
    row: {
      ...rowView(context, first),
      id: `group-${first.id}`,
      group: { kind, open, ids: group.map(({ id }) => id).join(" ") },
      name: t("tracker.group", { name: (combatant?.name ?? "").replace(/\s*\(?\d+\)?$/, ""), count: group.length }),
      state: counts.size === 1 ? [...counts.keys()][0] : counts.has("ready") ? "ready" : "acted",
      stateName: [...counts].map(([state, count]) => t(`tracker.count.${state}`, { count })).join(", "),
      active: group.some(({ id }) => id === context.next),
      waiting: group.some(({ id }) => context.waiting.has(id)),
      figures: [],
      pools: [],
      conditions: [],
      effects: first.effects?.filter(isShared).map((effect) => effectView(effect, false)),
    },
    members: open ? group.map((fighter) => rowView(context, fighter)) : [],
  };
}

/** The rows as this user may see it. `unfolded` holds the actor ids of the groups that are unfolded. */
export function rowsView(fight: Fight, unfolded: ReadonlySet<string>): object[] {
  const { start, progress, latecomers, snapshots } = fight;
  const bout = progress?.bout ?? start;
  const next = activeSeen(viewer(), fight);
  const waiting = new Set(awaitedSeen(viewer(), fight));
  const standIn = next && waiting.has(next) && next !== activeIn(fight) ? next : undefined;
  const context: RowContext = { fight, bout, next, waiting, standIn };
  const seen = [...bout.fighters, ...latecomers].filter(({ id }) => knowsOf(viewer(), snapshots.get(id)!));
  return groupsOf(fight, seen).map((group) => groupView(context, group, unfolded));
}
