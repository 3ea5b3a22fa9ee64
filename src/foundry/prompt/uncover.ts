/** Pans the map when the bar would lie over the fighter who is asked, or over their foe. */
import { isLegal, type Question } from "../../core/table.ts";
import { subjectsOf } from "../../referee/card.ts";
import type { Fight } from "../../referee/fight.ts";
import { knowsOf } from "../../referee/visibility.ts";
import { mayMove } from "../features/sound-and-motion/motion.ts";
import { combatantOf } from "../fight/fights.ts";
import { viewer } from "../fight/users.ts";
import { aimOf, targetsOf } from "../play/aim.ts";
import { questionFor } from "../play/choose.ts";
import { contextOf } from "./prompt-actions.ts";

/** In milliseconds. The view must stay still this long, or someone else is moving it. */
const STILL_FOR = 300;
const PAN_TIME = 250;
/** In screen pixels. It leaves room for a token's name. */
const MARGIN = 20;

let waiting: ReturnType<typeof setTimeout> | undefined;
/** The question that was last looked at. Each gets one look, so the user can pan anywhere while it is open. */
let lookedAt = "";
/** Whom the last pan was for, and where it left the view. */
let lastPan: { readonly tokens: string; readonly view: string } | undefined;

function viewNow(): string {
  const { pivot, scale } = canvas.stage!;
  return [pivot.x, pivot.y, scale.x].join();
}

/** The attacker, or else the target in mind, or else everyone within reach. */
function foesOf(fight: Fight, question: Question): string[] {
  if (question.role !== "action") return fight.progress!.events.flatMap(subjectsOf);
  const attack = question.options.find((option) => option.aimed && isLegal(option));
  if (!attack) return [];
  const aim = aimOf(fight, question, attack);
  if (aim) return [aim.id];
  return targetsOf(fight, question, attack).flatMap(({ foe, walk }) => (walk && !walk.path ? foe.id : []));
}

/** Only tokens that this user can see count, or the pan would show where a hidden one stands. */
function tokensSeen(fight: Fight, fighters: readonly string[]): TokenDocument[] {
  return [...new Set(fighters)].flatMap((id) => {
    const [snapshot, token] = [fight.snapshots.get(id), combatantOf(fight, id)?.token];
    return snapshot && knowsOf(viewer(), snapshot) && token?.object?.visible ? token : [];
  });
}

/** Where a token is on the screen, once it has finished any walk. */
function boxOf({ _source: { x, y }, object }: TokenDocument): DOMRect {
  const from = canvas.clientCoordinatesFromCanvas({ x, y });
  const to = canvas.clientCoordinatesFromCanvas({ x: x + object!.w, y: y + object!.h });
  return new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
}

/** How far the tokens must rise to clear the bar. None is pushed off the top, and one that is out of view stays so. */
function riseFor(boxes: readonly DOMRect[], bar: DOMRect): number {
  const inView = boxes.filter(({ top, bottom }) => bottom > 0 && top < innerHeight);
  const covered = inView.filter(({ left, right, bottom }) => bottom > bar.top && right > bar.left && left < bar.right);
  if (covered.length === 0) return 0;
  const wanted = Math.max(...covered.map(({ bottom }) => bottom)) + MARGIN - bar.top;
  return Math.min(wanted, ...inView.map(({ top }) => top));
}

async function uncover(bar: HTMLElement, viewBefore: string): Promise<void> {
  const asked = bar.querySelector<HTMLElement>(".tempo-bar[open] .tempo-question");
  const context = asked && (await contextOf(asked));
  if (!context || !canvas.ready) return;
  const { fight, fighter, moment } = context;
  const look = [fight.id, moment, fighter, canvas.scene!.id, innerWidth, innerHeight].join();
  if (look === lookedAt) return;
  lookedAt = look;
  if (viewNow() !== viewBefore || document.querySelector("#board:active")) return;

  const question = questionFor(fight, fighter);
  const seen = tokensSeen(fight, [fighter, ...(question ? foesOf(fight, question) : [])]);
  const tokens = String(seen.map(({ id, _source: { x, y } }) => [id, x, y].join()).sort());
  // The user has moved the view since it was panned for these very tokens.
  if (lastPan?.tokens === tokens && lastPan.view !== viewBefore) return;
  const { left, width } = asked.closest(".tempo-bar")!.getBoundingClientRect();
  const rise = riseFor(seen.map(boxOf), new DOMRect(left, bar.getBoundingClientRect().top, width));
  if (rise < 1) return;

  const { pivot, scale } = canvas.stage!;
  const to = { x: pivot.x, y: pivot.y + rise / scale.x };
  if (mayMove()) await canvas.animatePan({ ...to, duration: PAN_TIME });
  else canvas.pan(to);
  lastPan = { tokens, view: viewNow() };
}

/** Of several calls in quick succession, only the last one resolves. */
export async function uncoverFighters(bar: HTMLElement): Promise<void> {
  if (!canvas.ready) return;
  const view = viewNow();
  clearTimeout(waiting);
  await new Promise((resolve) => (waiting = setTimeout(resolve, STILL_FOR)));
  await uncover(bar, view);
}
