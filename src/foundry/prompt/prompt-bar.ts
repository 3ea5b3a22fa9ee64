import type { Fight } from "../../referee/fight.ts";
import { controls } from "../../referee/store.ts";
import { sentencesOf } from "../card/card-flag.ts";
import { latestAloud, latestView } from "../card/entry-view.ts";
import { hasGM } from "../fight/connection.ts";
import { runningFights } from "../fight/fights.ts";
import { isPromptedHere, viewer } from "../fight/users.ts";
import { SYSTEM } from "../system.ts";
import { listen } from "../ui/controls.ts";
import { keepLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { bindPrompts } from "./bind-prompts.ts";
import { type PromptsView, promptsView } from "./prompts-view.ts";

export const BAR_ID = "tempo-prompt-bar";
/** Whether this browser keeps the bar at the top of the screen. */
const EDGE = `${SYSTEM}.barAtTop`;

interface FightView {
  readonly prompts: PromptsView;
  /** For screen readers: the question, and what led to it. */
  readonly aloud: readonly string[];
  readonly [part: string]: unknown;
}

function fightView(fight: Fight): FightView[] {
  const prompts = promptsView(fight, ({ owners }) => isPromptedHere(owners));
  const involved = [...fight.snapshots.values()].some((snapshot) => controls(viewer(), snapshot));
  if (prompts.questions.length === 0 && !prompts.roll && (hasGM() || !involved || fight.over)) return [];
  const needed = fight.progress?.needed;
  const phase =
    needed?.type !== "roll" &&
    needed?.questions.some(
      ({ role, fighter }) => role === "action" && fight.snapshots.get(fighter.id)!.owners.length === 0,
    );
  const autoPlay = game.user.isGM && phase && !fight.ledger.autoPlay;
  const titles = [...prompts.questions, prompts.roll].flatMap((asked) => asked?.title ?? []);
  const aloud = titles.length > 0 ? [...latestAloud(fight), ...titles] : [prompts.waiting ?? ""];
  return [{ prompts, aloud, entry: latestView(fight), autoPlay, ruleset: fight.ledger.ruleset, key: prompts.moment }];
}

function lastResult({ ledger }: Fight): string[] {
  return ledger.outbox.cards.flatMap(({ entry }) =>
    "events" in entry && entry.state === "done" ? sentencesOf(viewer(), entry, ["outcome"]) : [],
  );
}

async function drawBar(): Promise<string> {
  const fights = await runningFights();
  const views = fights.flatMap(fightView);
  const result = fights.flatMap(lastResult).join(" ");
  const resultKey = fights.map(({ ledger }) => ledger.revision).join();
  const moments = views.map(({ prompts }) => prompts.moment).join();
  const asking = views.flatMap(({ aloud }) => aloud).join(" ");
  return render("prompt-bar", { fights: views, result, resultKey, asking, moments });
}

/** A strip above the hotbar, so that nobody needs a sheet or the chat open to be asked. */
export function showPromptBar(): Promise<void> {
  const bar = document.createElement("div");
  bar.id = BAR_ID;
  bar.className = "tempo";
  document.body.append(bar);
  bindPrompts(bar);
  bar.classList.toggle("high", localStorage.getItem(EDGE) === "true");
  listen(bar, "click", { flip: () => localStorage.setItem(EDGE, String(bar.classList.toggle("high"))) });
  return keepLive(bar, drawBar);
}
