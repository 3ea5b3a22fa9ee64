import { type Fighter, PLAYERS } from "../../../core/bout.ts";
import { type EvenNumber, MOST_FIGHTERS } from "../../../core/even-number.ts";
import { isStanding } from "../../../core/ruleset.ts";
import { type Forecast, MOST_ROUNDS } from "../../../core/simulate.ts";
import type { Fight } from "../../../referee/fight.ts";
import { teamName } from "../../../referee/result.ts";
import { combatantOf } from "../../fight/fights.ts";
import { t } from "../../words.ts";
import type { Job } from "./job.ts";
import { type Bar, barsOf, roundsWithin } from "../../../features/balance/lengths.ts";
import { intervalOf } from "../../../features/balance/interval.ts";
import { BOUTS } from "../../../features/balance/limits.ts";

const MOST_LABELS = 8;

/** NPCs of one actor and one team, whose number the GM might change. */
export interface NpcGroup {
  readonly key: string;
  readonly name: string;
  readonly team: string;
  readonly ids: readonly string[];
}

function number(value: number, decimals = 0): string {
  return value.toLocaleString(game.i18n.lang, { maximumFractionDigits: decimals });
}

/** What happened in some fights never reads as 0%, nor what failed in some as 100%. */
function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return t("balance.under", { percent: 1 });
  return whole === 100 && share < 1 ? t("balance.over", { percent: 99 }) : t("balance.percent", { percent: whole });
}

function chanceView(share: number | undefined): object {
  return { chance: share === undefined ? "…" : percent(share), share: (share ?? 0) * 100 };
}

export function standingIn({ start, latecomers, loadedRuleset }: Fight): Fighter[] {
  return [...start.fighters, ...latecomers].filter((fighter) => isStanding(loadedRuleset.rules, fighter));
}

export function groupsIn(fight: Fight): NpcGroup[] {
  const groups = new Map<string, NpcGroup>();
  for (const { id, team } of fight.ledger.agreement ? [] : standingIn(fight)) {
    const { owners, stats: fencer, name } = fight.snapshots.get(id)!;
    if (owners.length > 0 || (fencer.rank !== "mook" && fencer.rank !== "henchman")) continue;
    const actor = combatantOf(fight, id)?.actorId ?? id;
    const key = `${actor} ${team}`;
    groups.set(key, {
      key,
      team,
      name: game.actors.get(actor)?.name ?? name,
      ids: [...(groups.get(key)?.ids ?? []), id],
    });
  }
  return [...groups.values()];
}

function spanOf({ from, to }: Bar): string {
  return to === undefined ? `${from}+` : to === from ? `${from}` : `${from}–${to}`;
}

function plotView({ lengths, rounds }: Forecast): object {
  const bars = barsOf(lengths);
  const tallest = Math.max(...bars.map(({ share }) => share));
  const stride = Math.ceil(bars.length / MOST_LABELS);
  const [low, high] = [roundsWithin(lengths, 0.1), roundsWithin(lengths, 0.9)];
  return {
    summary: t("balance.lengths", { mean: number(rounds, 1), low, high }),
    top: percent(tallest),
    bars: bars.map((bar, index) => ({
      height: (100 * bar.share) / tallest,
      title: t("balance.bar", { rounds: spanOf(bar), chance: percent(bar.share) }),
      label: index % stride > 0 ? "" : bar.to === undefined ? spanOf(bar) : String(bar.from),
    })),
  };
}

function statusOf({ state, results: { forecast }, failure }: Job): string {
  if (state === "failed") return t("balance.failed", { failure: failure ?? "" });
  if (!forecast) return t(state === "running" ? "balance.starting" : "balance.stoppedEarly");
  const figures = { bouts: number(forecast.bouts), margin: number(forecast.margin * 100, 1) };
  return `${t(`balance.${state}`, figures)} ${t("balance.margin", figures)}`;
}

export function forecastView(fight: Fight, job: Job, teams: readonly { team: string }[]): object {
  const { forecast } = job.results;
  const players = standingIn(fight).filter(
    ({ id, team }) => team === PLAYERS || fight.snapshots.get(id)!.owners.length,
  );
  return {
    teams: teams.map((side) => ({ ...side, ...chanceView(forecast?.wins[side.team]) })),
    draws: forecast?.draws && { ...chanceView(forecast.draws), hint: t("balance.drawHint", { rounds: MOST_ROUNDS }) },
    players: players.map(({ id }) => ({ name: fight.snapshots.get(id)!.name, ...chanceView(forecast?.falls[id]) })),
    plot: forecast && plotView(forecast),
    running: job.state === "running",
    bouts: forecast?.bouts ?? 0,
    most: BOUTS,
    status: statusOf(job),
  };
}

function verdictOn({ ids, name, team }: NpcGroup, { count, chance, bouts, bracketed }: EvenNumber): string {
  const [low, high] = intervalOf(chance, bouts);
  const odds = t("balance.even.odds", {
    count,
    team: teamName(team),
    chance: percent(chance),
    low: Math.floor(low * 100),
    high: Math.ceil(high * 100),
  });
  if (!bracketed) return `${t(`balance.even.${chance < 0.5 ? "tooFew" : "tooMany"}`, { most: MOST_FIGHTERS })} ${odds}`;
  const change = count - ids.length;
  const advice = change === 0 ? "keep" : change > 0 ? "add" : "remove";
  return `${t(`balance.even.${advice}`, { count, name, change: Math.abs(change) })} ${odds}`;
}

export function groupView(group: NpcGroup, job: Job | undefined): object {
  const { even, trial } = job?.results ?? {};
  const running = job?.state === "running";
  const trying = trial ? t("balance.even.trying", { count: trial.count, bouts: number(trial.bouts) }) : undefined;
  return {
    key: group.key,
    label: t("tracker.group", { name: group.name, count: group.ids.length }),
    running,
    answer: job && (even ? verdictOn(group, even) : running && trying ? trying : statusOf(job)),
  };
}
