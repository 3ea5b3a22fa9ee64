import type { Ruleset } from "../../../core/ruleset.ts";
import { outlineOf, ticksOf } from "../../../features/record/outline.ts";
import type { Curve, Plot, Side } from "../../../features/record/plot.ts";
import { teamName } from "../../../referee/result.ts";
import { signed, t, words } from "../../words.ts";

const MOST_TICKS = 14;

/** A curve with no known total keeps clear of the floor, which would say that nothing is left. */
const HEADROOM = 1.25;

function labelOf({ fighter, team }: Side): string {
  return fighter?.name ?? words(teamName(team));
}

function curveView({ side, values, limit }: Curve, startsEmpty: boolean, widest: number): object {
  const [from, to] = [values[0]!, values.at(-1)!];
  const top = startsEmpty ? 0 : values.reduce((a, b) => Math.max(a, b));
  const bottom = values.reduce((a, b) => Math.min(a, b));
  const span = Math.max(widest, HEADROOM * (startsEmpty ? Math.max(to, 0) : top - bottom));
  const share = (value: number): number =>
    limit === undefined ? (startsEmpty ? value / span : 1 - (top - value) / span) : value / (limit || 1);
  return {
    label: labelOf(side),
    figure: limit === undefined ? (to === 0 ? "0" : signed(to)) : t("record.plot.change", { from, to }),
    outline: outlineOf(values.map(share)),
    kind: limit === undefined && !startsEmpty ? "open" : "",
  };
}

/** The charts of a record, one under the other on the same rounds. */
export function plotView(ruleset: Ruleset, { rounds, pools, touches, ledBy, leads }: Plot): object | undefined {
  if (rounds.length < 2 || leads.length === 0) return undefined;
  const charts = pools.map(({ name, curves }) => {
    const widest = Math.max(1, ...curves.map(({ limit = 0 }) => limit));
    const startsEmpty = ruleset.pools[name]!.startsEmpty ?? false;
    return { title: t(`${ruleset.id}.pool.${name}`), rows: curves.map((one) => curveView(one, startsEmpty, widest)) };
  });
  if (touches) {
    const most = Math.max(1, ...touches.map(({ values }) => values.at(-1)!));
    const rows = touches.map((curve) => curveView({ ...curve, limit: most }, true, most));
    charts.push({ title: t("record.plot.touches"), rows });
  }
  const rows = leads.map(({ side, led }) => ({
    label: labelOf(side),
    figure: t("record.plot.led", { times: led.slice(1).filter(Boolean).length, of: led.length - 1 }),
    outline: outlineOf(led.map(Number)),
    kind: "lead",
  }));
  return {
    charts: [...charts, { title: t(`record.plot.lead.${ledBy}`), rows }],
    ticks: ticksOf(rounds, MOST_TICKS),
    hidesTotals: pools.some(({ curves }) => curves.some(({ limit }) => limit === undefined)),
  };
}
