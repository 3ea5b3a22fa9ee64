import type { Fighter } from "../../core/bout.ts";
import type { Walk } from "../../core/map/facts.ts";
import { isStanding } from "../../core/ruleset.ts";
import type { Option, Question } from "../../core/table.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { walkBefore } from "../../referee/moves.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { combatantOf, namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { sealedAnswer } from "../fight/sealed-answers.ts";
import { cancelButton, showDialog } from "../ui/dialog.ts";
import { redrawLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { words } from "../words.ts";
import { walkView } from "./walk-view.ts";

/** Targets picked without the canvas, by combat and fighter. */
const picked = new Map<string, string>();

export function foesSeen(fight: Fight, { fighter }: Question): Fighter[] {
  return fight.progress!.bout.fighters.filter(
    (foe) =>
      foe.team !== fighter.team &&
      isStanding(fight.loadedRuleset.rules, foe) &&
      knowsOf(viewer(), fight.snapshots.get(foe.id)!),
  );
}

export interface Target {
  readonly foe: Fighter;
  /** Why the rules forbid it, wherever the two stand. */
  readonly refusal?: Text;
  /** Absent if the foe is too far. */
  readonly walk?: Walk;
}

/** Those in reach first, then those within the Move by the length of the walk, then the rest by distance. */
export function targetsOf(fight: Fight, question: Question, option: Option): Target[] {
  const targets = foesSeen(fight, question).map((foe) => ({
    foe,
    refusal: question.targetRefusal?.(option, foe),
    walk: walkBefore(fight, question, { option, target: foe }),
  }));
  const from = question.fighter.place!;
  const away = ({ foe: { place }, walk }: Target): number =>
    walk ? (walk.squares ?? 0) : Math.hypot(place!.x - from.x, place!.y - from.y);
  const rank = ({ refusal, walk }: Target): number => (refusal ? 2 : walk ? 0 : 1);
  return targets.sort((a, b) => rank(a) - rank(b) || away(a) - away(b));
}

function targetedIn(fight: Fight): Fighter[] {
  const tokens = new Set<unknown>([...game.user.targets].map(({ document }) => document));
  return tokens.size > 0
    ? fight.progress!.bout.fighters.filter(({ id }) => tokens.has(combatantOf(fight, id)?.token))
    : [];
}

/** A GM who plays both sides often still has the fighter's own token targeted, so that one does not count. */
export function friendTargeted(fight: Fight, { fighter, role }: Question): Fighter | undefined {
  const others = targetedIn(fight).filter(({ id }) => id !== fighter.id);
  return role === "action" && others.every(({ team }) => team === fighter.team) ? others[0] : undefined;
}

/**
 * The target that this user means: the targeted token, else the last pick, else the assigned foe, else the only one in
 * reach, the only one within the Move, or the only one there is.
 */
export function aimOf(fight: Fight, question: Question, option: Option): Fighter | undefined {
  const foes = foesSeen(fight, question);
  const marked = targetedIn(fight);
  const targeted = marked.filter((one) => foes.includes(one));
  if (targeted.length === 1) return targeted[0];
  // Several foes are targeted, or only a bystander or a friend: it is not for us to guess.
  if (targeted.length > 1 || (game.user.targets.size > 0 && marked.length === 0) || friendTargeted(fight, question))
    return undefined;
  const allowed = targetsOf(fight, question, option).filter(({ refusal }) => !refusal);
  const open = allowed.filter(({ walk }) => walk);
  const { id: fighter, assignedFoe } = question.fighter;
  const among = (targets: readonly Target[], id: string | null | undefined): Target | undefined =>
    targets.find(({ foe }) => foe.id === id);
  const meant =
    among(allowed, picked.get(`${fight.id} ${fighter}`)) ??
    among(allowed, sealedAnswer(fight, fighter)?.target) ??
    among(open, assignedFoe) ??
    [open.filter(({ walk }) => !walk!.path), open].find(({ length }) => length === 1)?.[0];
  return meant?.foe ?? (foes.length === 1 ? foes[0] : undefined);
}

export function aimAt(fight: Fight, fighter: string, target: string): void {
  picked.set(`${fight.id} ${fighter}`, target);
  // Everyone sees a targeted token, so the target of a secret choice is not marked.
  const token = fight.progress?.needed?.type === "sealed" ? undefined : combatantOf(fight, target)?.token?.object;
  if (token) token.setTarget(true, { releaseOthers: true });
  else for (const old of game.user.targets) old.setTarget(false, { releaseOthers: false });
  redrawLive();
}

export async function pickTarget(fight: Fight, question: Question, option: Option): Promise<string | undefined> {
  const names = namesIn(fight);
  const foes = targetsOf(fight, question, option).map(({ foe, refusal, walk }) => ({
    id: foe.id,
    name: names(foe.id),
    img: combatantOf(fight, foe.id)?.img,
    why: refusal && words(refusal, names),
    walk: !refusal && walkView(fight, walk),
    // The GM may override reach.
    barred: refusal !== undefined || (!walk && !game.user.isGM),
  }));
  if (foes.length === 0) throw new Refusal(say("refusal.noTarget"));
  const target = await showDialog<string | undefined>({
    id: "target",
    title: "target.title",
    content: await render("target-picker", { move: words(option.label, names), foes }),
    pick: (button) => button.dataset.target,
    buttons: [cancelButton()],
  });
  if (target) aimAt(fight, question.fighter.id, target);
  return target;
}
