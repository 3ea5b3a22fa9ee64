import type { Want } from "../core/resume.ts";
import type { PolicyName } from "../core/ruleset.ts";
import { isLegal, type Option, type Question, sensibleOptions } from "../core/table.ts";
import type { Fight } from "./fight.ts";
import type { Ledger } from "./ledger.ts";
import type { Entrant } from "./store.ts";

/** How a question gets answered when no person has to. */
export type Proxy = { readonly option: Option } | { readonly policy: PolicyName; readonly volley?: boolean };

export function passOf(question: Question): Option | undefined {
  return question.options.find((option) => option.passive && isLegal(option));
}

function proxyFor(entrant: Entrant, question: Question, volley: Ledger["volley"]): Proxy | undefined {
  if (question.role !== "action") {
    const [only, ...others] = sensibleOptions(question);
    if (only && others.length === 0 && !only.aimed) return { option: only };
    return entrant.orders ? { policy: entrant.orders } : undefined;
  }
  const pass = volley?.pass ? passOf(question) : undefined;
  if (pass) return { option: pass };
  const policy = entrant.orders ?? "plain";
  if (volley && entrant.owners.length === 0) return { policy, volley: true };
  return entrant.spars ? { policy } : undefined;
}

/** For each question of a want, its proxy, or undefined where a person must answer. */
export function proxiesFor({ entrants }: Fight, { volley, step }: Ledger, want: Want): (Proxy | undefined)[] {
  if (want.type === "roll") return [];
  const entrantOf = (question: Question): Entrant => entrants.get(question.fighter.id)!;
  const proxies = want.questions.map((question) => proxyFor(entrantOf(question), question, volley));
  if (want.type === "choice") return proxies;
  const isNpc = (entrant: Entrant): boolean => entrant.owners.length === 0 && entrant.orders !== null;
  // NPCs choose alongside anyone who does. Among themselves they wait for the GM, or they would fight on unasked.
  const led =
    Object.keys(step.seals).length > 0 ||
    want.questions.some((one, index) => !proxies[index] && !isNpc(entrantOf(one)));
  return want.questions.map((question, index) => {
    const entrant = entrantOf(question);
    const seal = step.seals[entrant.id];
    if (seal) return undefined;
    return (
      proxies[index] ?? (seal === "" || (led && isNpc(entrant)) ? { policy: entrant.orders ?? "plain" } : undefined)
    );
  });
}

/** The open questions that wait on a person. One who has sealed a choice is no longer among them. */
export function awaited(fight: Fight): Question[] {
  const want = fight.progress?.want;
  if (!want || want.type === "roll") return [];
  const proxies = proxiesFor(fight, fight.ledger, want);
  return want.questions.filter((question, index) => !proxies[index] && !fight.ledger.step.seals[question.fighter.id]);
}

export function isRolledByHand({ entrants }: Fight, want: Want): boolean {
  return (
    want.type === "roll" && !want.dice.secret && entrants.get(want.fighter.id)!.manualDice.includes(want.dice.sides)
  );
}
