import type { Fighter } from "../../core/bout.ts";
import { isStanding } from "../../core/ruleset.ts";
import type { Option, Question } from "../../core/table.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import type { Fight } from "../../referee/fight.ts";
import { reachRefusal } from "../../referee/moves.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { combatantOf, namesIn } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { sealedAnswer } from "../fight/sealed-answers.ts";
import { cancelButton, showDialog } from "../ui/dialog.ts";
import { redrawLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { words } from "../words.ts";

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

function objection(fight: Fight, question: Question, option: Option, target: Fighter): Text | undefined {
  return question.targetRefusal?.(option, target) ?? reachRefusal(fight, question, { option, target });
}

/** The target that this user means: the targeted token, else the last pick, else the assigned foe, else the only one there is. */
export function aimOf(fight: Fight, question: Question, option: Option): Fighter | undefined {
  const foes = foesSeen(fight, question);
  const tokens = new Set([...game.user.targets].map(({ document }) => document.uuid));
  const uuidOf = (id: string): string => combatantOf(fight, id)?.token?.uuid ?? "";
  const targeted = tokens.size > 0 ? foes.filter(({ id }) => tokens.has(uuidOf(id))) : [];
  if (targeted.length === 1) return targeted[0];
  // Several foes are targeted, or only a bystander: either way it is not for us to guess.
  if (targeted.length > 1 || (tokens.size > 0 && ![...fight.snapshots.keys()].some((id) => tokens.has(uuidOf(id)))))
    return undefined;
  const open = foes.filter((foe) => !objection(fight, question, option, foe));
  const { id: fighter, assignedFoe } = question.fighter;
  const meant = [picked.get(`${fight.id} ${fighter}`), sealedAnswer(fight, fighter)?.target, assignedFoe];
  const known = meant.flatMap((id) => open.filter((foe) => foe.id === id))[0];
  return known ?? (open.length === 1 ? open[0] : foes.length === 1 ? foes[0] : undefined);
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
  const foes = foesSeen(fight, question).map((foe) => {
    const why = objection(fight, question, option, foe);
    // The GM may override reach.
    const barred = (game.user.isGM ? question.targetRefusal?.(option, foe) : why) !== undefined;
    return {
      id: foe.id,
      name: names(foe.id),
      img: combatantOf(fight, foe.id)?.img,
      why: why && words(why, names),
      barred,
    };
  });
  if (foes.length === 0) throw new Refusal(say("refusal.noTarget"));
  foes.sort((a, b) => Number(Boolean(a.why)) - Number(Boolean(b.why)));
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
