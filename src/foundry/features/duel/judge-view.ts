import { fighterIn } from "../../../core/bout.ts";
import { type DuelAgreement, duelStateOf, FOULS } from "../../../features/duel/state.ts";
import { canResume } from "../../../features/duel/perform.ts";
import { type DuelAction, fallenIn } from "../../../features/duel/actions.ts";
import { type Care, CARES, holdsPoison } from "../../../features/duel/poison.ts";
import { bladesLeft, nextToPick } from "../../../features/duel/rack.ts";
import { termsName } from "../../../features/duel/terms.ts";
import { duelContextOf, isJudge, mayPerform } from "../../../features/duel/roles.ts";
import type { Fight } from "../../../referee/fight.ts";
import { fightResult } from "../../../referee/result.ts";
import { namesIn } from "../../fight/fights.ts";
import { viewer } from "../../fight/users.ts";
import { called, t, words } from "../../words.ts";
import { namesOf, detailLines } from "./details.ts";

interface Offer {
  readonly action: DuelAction;
  readonly label: string;
}

export interface Decision {
  readonly question: string;
  readonly offers: readonly Offer[];
}

function buttons(fight: Fight, offers: readonly (Offer | false)[]): object[] {
  return offers.flatMap((offer) =>
    offer && mayPerform(fight, viewer(), offer.action)
      ? { label: offer.label, action: JSON.stringify(offer.action) }
      : [],
  );
}

function offer(action: DuelAction, key: string, args?: Record<string, string | number>): Offer {
  return { action, label: t(`duel.bench.${key}`, args) };
}

/** What the duel is waiting for someone to decide, if anything. */
export function decisionIn(fight: Fight): Decision | undefined {
  const context = duelContextOf(fight);
  const { start } = fight;
  const names = namesIn(fight);
  const { plea, bled, verdict } = duelStateOf(start);
  const asking = (key: string, fighter: string, offers: Offer[]): Decision => ({
    question: t(`duel.bench.${key}`, { name: names(fighter) }),
    offers,
  });
  const picker = nextToPick(context.agreement, start);
  if (picker) {
    const picks = bladesLeft(start).map((blade) => offer({ type: "pick", fighter: picker, blade }, "blade", { blade }));
    return asking("picks", picker, picks);
  }
  if (plea) {
    const answers = [offer({ type: "mercy", given: true }, "give"), offer({ type: "mercy", given: false }, "refuse")];
    return asking("pleads", plea, answers);
  }
  const fallen = fallenIn(context, start);
  if (fallen) {
    const [spare, slay] = [false, true].map((slain) => offer({ type: "misericorde", slain }, slain ? "slay" : "spare"));
    return asking("fallen", fallen, [spare!, slay!]);
  }
  if (bled.length < 2 || verdict) return undefined;
  return { question: t("duel.result.bothBleed"), offers: [offer({ type: "resume" }, "resume")] };
}

function duellistView(fight: Fight, agreement: DuelAgreement, fighter: string): object[] {
  const { loadedRuleset, start, over } = fight;
  const one = fighterIn(start, fighter);
  if (!one) return [];
  const { begun, weaponsOf } = duelContextOf(fight);
  const { picks, warnings, fouls, plea, poison, findings } = duelStateOf(start);
  const name = namesIn(fight)(fighter);
  const absent = agreement.standsInFor?.[fighter];
  const found = isJudge(fight, viewer()) ? findings?.[fighter] : undefined;
  const facts = [
    absent !== undefined && t("duel.bench.standsIn", { absent }),
    picks[fighter] !== undefined && t("duel.bench.holds", { name: called(agreement.blade!), blade: picks[fighter] }),
    warnings[fighter] !== undefined && t("duel.bench.warnings", { count: warnings[fighter] }),
    ...fouls.filter((foul) => foul.fighter === fighter).map(({ foul }) => t(`duel.bench.foul.${foul}`)),
    ...loadedRuleset.rules
      .conditions(one)
      .map((condition) => t(`${loadedRuleset.ruleset.id}.condition.${condition}.name`)),
  ];
  const palms = begun && !over && poison !== undefined && poison.vial > 0;
  return [
    {
      id: fighter,
      name,
      findings: found?.map((finding) => ({
        text: t(`duel.poison.${finding}`, { name }),
        clean: finding === "nothing",
      })),
      facts: facts.filter(Boolean).join(" · "),
      own: buttons(fight, [
        begun && !over && !plea && offer({ type: "plead", fighter }, "plead"),
        palms && holdsPoison(poison, fighter, weaponsOf(fighter)) && offer({ type: "palm", fighter }, "palm"),
      ]),
      checks: buttons(
        fight,
        (Object.keys(CARES) as Care[]).map((care) => offer({ type: "check", fighter, care }, care)),
      ),
      rulings: buttons(fight, [
        offer({ type: "warn", fighter }, "warn"),
        ...FOULS.map((foul) => begun && offer({ type: "foul", fighter, foul }, `foul.${foul}`)),
      ]),
    },
  ];
}

function statusOf(fight: Fight): string {
  if (fight.over) return words(fightResult(fight));
  if (fight.ledger.stage === "setup") return t("duel.refusal.notBegun");
  return duelStateOf(fight.start).paused ? t("duel.refusal.halted") : t("tracker.round", { round: fight.start.round });
}

/** Everyone sees how the duel stands, and gets the buttons of their own part in it. */
export function judgeView(fight: Fight): object {
  const { agreement, begun } = duelContextOf(fight);
  const { start, loadedRuleset, over } = fight;
  const decision = decisionIn(fight);
  const judges = isJudge(fight, viewer());
  const resumes = canResume(loadedRuleset.rules, start);
  return {
    details: detailLines({
      terms: words(termsName(agreement.terms)),
      place: agreement.place,
      time: agreement.time,
      seconds: namesOf(agreement.seconds),
      judge: agreement.judge?.name,
    }),
    status: decision?.question ?? statusOf(fight),
    decision: buttons(fight, decision?.offers ?? []),
    duellists: agreement.duellists.flatMap((fighter) => duellistView(fight, agreement, fighter)),
    begins: judges && !begun,
    calls: buttons(fight, [
      begun && !over && !resumes && offer({ type: "halt" }, "halt"),
      resumes && !decision && offer({ type: "resume" }, "resume"),
    ]),
    givesVerdict: judges && begun,
  };
}
