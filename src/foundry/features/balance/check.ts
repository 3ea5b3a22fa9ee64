import { POLICIES, type PolicyName } from "../../../core/ruleset.ts";
import { Refusal, say } from "../../../core/text.ts";
import { termsName } from "../../../features/duel/terms.ts";
import { type Fight, freshFighter } from "../../../referee/fight.ts";
import { teamName } from "../../../referee/result.ts";
import { t, words } from "../../words.ts";
import { Job } from "./job.ts";
import { type Position, positionOf } from "../../../features/balance/position.ts";
import { forecastView, groupsIn, groupView, standingIn } from "./views.ts";

function standingTeams(fight: Fight): string[] {
  return [...new Set(standingIn(fight).map(({ team }) => team))];
}

/** The figures for one position. They stay as they are while the fight goes on. */
export class BalanceCheck {
  readonly #fight: Fight;
  readonly #position: Position;
  readonly #policies: Readonly<Record<string, PolicyName>>;
  readonly #changed: () => void;
  readonly #forecast: Job;
  /** By the key of a group of NPCs. */
  readonly #searches = new Map<string, Job>();
  #compared: { readonly fight: Fight; readonly stale: boolean };

  constructor(fight: Fight, policies: Readonly<Record<string, PolicyName>>, changed: () => void) {
    if (standingTeams(fight).length < 2 || fight.over) throw new Refusal(say("balance.noContest"));
    this.#fight = fight;
    this.#position = positionOf(fight);
    this.#policies = policies;
    this.#changed = changed;
    this.#compared = { fight, stale: false };
    this.#forecast = new Job({ position: this.#position, policies }, changed);
  }

  cancel(): void {
    this.#forecast.stop();
  }

  /** Starts the search for an even number of a group, or stops it. One search runs at a time. */
  toggleSearch(key: string): void {
    const running = this.#searches.get(key)?.state === "running";
    for (const search of this.#searches.values()) search.stop();
    const ids = groupsIn(this.#fight).find((group) => group.key === key)?.ids;
    if (running || !ids) return;
    const group = {
      ids,
      unhurt: freshFighter(this.#fight.loadedRuleset, this.#fight.snapshots.get(ids[0]!)!.stats).pools,
    };
    this.#searches.set(key, new Job({ position: this.#position, policies: this.#policies, group }, this.#changed));
  }

  end(): void {
    for (const job of [this.#forecast, ...this.#searches.values()]) job.stop();
  }

  view(now: Fight): object {
    const fight = this.#fight;
    const { terms, begun, bout } = this.#position;
    const offered = POLICIES.filter((id) => id in fight.loadedRuleset.rules.policies);
    const teams = standingTeams(fight).map((team) => ({
      team,
      name: words(teamName(team)),
      policies: offered.map((id) => ({
        id,
        label: t(`balance.policy.${id}`),
        selected: id === (this.#policies[team] ?? "plain"),
      })),
    }));
    return {
      from: begun ? t("balance.fromRound", { round: bout.round }) : t("balance.fromStart"),
      terms: terms && words(termsName(terms)),
      stale: this.#isStale(now),
      ...forecastView(fight, this.#forecast, teams),
      groups: groupsIn(fight).map((group) => groupView(group, this.#searches.get(group.key))),
    };
  }

  #isStale(fight: Fight): boolean {
    if (fight !== this.#compared.fight)
      this.#compared = { fight, stale: JSON.stringify(positionOf(fight)) !== JSON.stringify(this.#position) };
    return this.#compared.stale;
  }
}
