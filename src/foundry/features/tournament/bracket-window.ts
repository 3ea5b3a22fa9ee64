import { Refusal, say } from "../../../core/text.ts";
import { restingOn, roundsOf } from "../../../features/tournament/bracket.ts";
import { dataOf, type Handler, listen } from "../../ui/controls.ts";
import { confirm, openWindow, type TempoWindow } from "../../ui/window.ts";
import { t } from "../../words.ts";
import { bracketView } from "./bracket-view.ts";
import { askForDraw, type Proposal } from "./draw-window.ts";
import {
  award,
  clear,
  currentTournament,
  duelIn,
  hold,
  npcBouts,
  openBout,
  playBouts,
  takeResultBack,
} from "./handler.ts";

const ROUND_WIDTH = 200;

async function drawAnother(proposal?: Proposal): Promise<void> {
  const tournament = await askForDraw(currentTournament(), proposal);
  if (!tournament) return;
  await hold(tournament);
  await openTournament();
}

/** The bracket would cover the map, so it makes way. */
async function goToDuel(bout: number, window: TempoWindow): Promise<void> {
  const tournament = currentTournament();
  const combat = tournament && duelIn(tournament, bout);
  if (!combat) return;
  ui.sidebar.changeTab("combat", "primary");
  ui.sidebar.expand();
  await Promise.all([ui.combat.render({ combat } as never), window.close({ animate: false })]);
}

async function confirmTakeBack(bout: number): Promise<void> {
  const alone = restingOn(currentTournament()!, bout).length === 0;
  if (alone || (await confirm("tournament.takeBack", t("tournament.takeBackText"), t("tournament.takeBack"))))
    await takeResultBack(bout);
}

async function confirmClear(): Promise<void> {
  const text = t("tournament.clearText", { name: currentTournament()!.name });
  if (await confirm("tournament.clear", text, t("tournament.clear"))) await clear();
}

/** A bout's buttons change with its state, so the keyboard waits on the bout itself. */
function onBout(work: (bout: number, control: HTMLElement) => unknown): Handler {
  return (control) => {
    control.closest<HTMLElement>(".bout")!.focus();
    return work(Number(dataOf(control, "bout")), control);
  };
}

function bind(root: HTMLElement, window: TempoWindow): void {
  listen(root, "click", {
    another: () => drawAnother(),
    clear: confirmClear,
    playAll: () => {
      root.querySelector<HTMLElement>(".tempo-bracket")!.focus();
      return playBouts(npcBouts);
    },
    play: onBout((bout) => playBouts(() => [bout])),
    open: onBout((bout) => openBout(bout).then(() => goToDuel(bout, window))),
    watch: onBout((bout) => goToDuel(bout, window)),
    award: onBout((bout, { dataset }) => award(bout, Number(dataset.entrant))),
    takeBack: onBout(confirmTakeBack),
  });
}

/** The bracket or, while there is none, the GM's form for making one. */
export async function openTournament(proposal?: Proposal): Promise<void> {
  const first = currentTournament();
  if (!first && game.user.isGM) return drawAnother(proposal);
  if (!first) throw new Refusal(say("tournament.refusal.none"));
  const context = (): object | undefined => {
    const tournament = currentTournament();
    return tournament && bracketView(tournament);
  };
  const width = Math.max(520, roundsOf(first).length * ROUND_WIDTH);
  await openWindow({
    id: "tournament",
    title: "tournament.title",
    template: "tournament",
    width,
    live: true,
    context,
    bind,
  });
}
