import { Refusal, say } from "../../../core/text.ts";
import { type FightRecord, fightRecordOf } from "../../../features/record/fight-record.ts";
import type { Ending } from "../../../referee/card.ts";
import { teamName } from "../../../referee/result.ts";
import { knowsOf } from "../../../referee/visibility.ts";
import type { Sender } from "../../../referee/store.ts";
import { cardOn } from "../../card/card-flag.ts";
import { SYSTEM } from "../../system.ts";
import { t, unseen, words } from "../../words.ts";

export function readRecord(combat: string): FightRecord {
  // A long campaign's chat is too much to parse for one fight.
  const messages = game.messages.filter((message) => String(message.flags[SYSTEM]?.card).includes(combat));
  const cards = messages.flatMap((message) => cardOn(message) ?? []);
  const fightRecord = fightRecordOf(combat, cards);
  if (!fightRecord) throw new Refusal(say("record.noSummary"));
  return fightRecord;
}

export function nameIn(reader: Sender, { fighters }: Ending, id: string | null): string {
  const fighter = fighters.find((one) => one.id === id);
  return fighter && knowsOf(reader, fighter) ? fighter.name : unseen();
}

/** Such as "Fortinbras against Gildenstern". A team of several goes by its own name. */
export function titleOf(reader: Sender, { ending, entries }: FightRecord): string {
  // Someone whose token was deleted before the end is still on the cards.
  const removed = Object.entries(ending.opening?.fighters ?? {}).flatMap(([id, { team }]) => {
    if (ending.fighters.some((fighter) => fighter.id === id)) return [];
    const last = entries.findLast(({ participants }) => participants[id])?.participants[id];
    return last ? [{ ...last, id, team }] : [];
  });
  const known = [...ending.fighters, ...removed].filter((fighter) => knowsOf(reader, fighter));
  const teams = [...new Set(known.map(({ team }) => team))].map((team) => {
    const members = known.filter((fighter) => fighter.team === team);
    return members.length === 1 ? members[0]!.name : words(teamName(team));
  });
  const duellists = ending.agreement?.duellists.map((id) => known.find((one) => one.id === id)?.name ?? unseen());
  const [first = unseen(), ...rest] = duellists ?? teams;
  return t("record.title", { first, second: rest.join(", ") || unseen() });
}
