import { formulaOf } from "../../../core/dice.ts";
import { Refusal, say } from "../../../core/text.ts";
import type { Fight } from "../../../referee/fight.ts";
import { nextRevision } from "../../../referee/ledger.ts";
import { type Exchange, exchangeIn, lands } from "../../../referee/overrule/exchange.ts";
import { fightById, namesIn } from "../../fight/fights.ts";
import { t, words } from "../../words.ts";
import { cardById, toOverrule } from "./register.ts";

/** What the GM can change, in words. Macros get it too. */
export interface ExchangeView {
  readonly title: string;
  readonly attacks: readonly { by: string; name: string; target: string; hit: boolean | undefined }[];
  readonly dice: readonly { name: string; label: string; formula: string; total: number; verdict: string }[];
  readonly blows: readonly { name: string; pool: string; damage: number; canSpare: boolean }[];
}

export interface Found {
  readonly fight: Fight;
  readonly exchange: Exchange;
  readonly view: ExchangeView;
}

function viewOf(fight: Fight, { progress, attacks, dice, losses }: Exchange): ExchangeView {
  const names = namesIn(fight);
  const title = progress.events.find((event) => event.type === "line" && event.tone === "title");
  return {
    title: title?.type === "line" ? words(title.text, names) : "",
    attacks: attacks.map((attack) => ({
      by: attack.by,
      name: names(attack.by),
      target: names(attack.target),
      hit: lands(attack, progress) || (progress.needed ? undefined : false),
    })),
    dice: dice.map(({ fighter, told, dice: rolled, total }) => ({
      name: names(fighter),
      label: told ? words(told.label, names) : t("overrule.secretDie"),
      formula: formulaOf(rolled),
      total,
      verdict: told?.verdict ? words(told.verdict, names) : "",
    })),
    blows: losses.map(({ target, pool, amount, spare }) => ({
      name: names(target),
      pool: t(`${fight.ledger.ruleset}.pool.${pool}`),
      damage: amount,
      canSpare: spare !== undefined,
    })),
  };
}

/** The exchange with this serial, or else the latest. Throws a Refusal that says why it cannot be overruled. */
export async function findExchange(combat: string | null | undefined, serial?: number): Promise<Found> {
  if (!game.user.isGM) throw new Refusal(say("refusal.gmOnly"));
  const fight = await fightById(combat ?? undefined);
  const wanted = serial ?? (fight && toOverrule(fight)?.serial);
  if (!fight || wanted === undefined) throw new Refusal(say("overrule.refusal.nothing"));
  const exchange = exchangeIn(fight, nextRevision(fight.ledger), cardById, wanted);
  return { fight, exchange, view: viewOf(fight, exchange) };
}
