import { Refusal, say } from "../../../core/text.ts";
import { restingOn, roundsOf } from "../../../features/tournament/bracket.ts";
import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { dataOf } from "../../ui/controls.ts";
import { confirm } from "../../ui/dialog.ts";
import { t } from "../../words.ts";
import { bracketView } from "./bracket-view.ts";
import { DrawWindow, type Proposal } from "./draw-window.ts";
import { award, clear, currentTournament, duelIn, npcBouts, openBout, playBouts, takeResultBack } from "./handler.ts";

const ROUND_WIDTH = 200;

async function drawAnother(proposal?: Proposal): Promise<void> {
  await new DrawWindow(openTournament, proposal).open();
}

/** The bracket would cover the map, so it makes way. */
async function goToDuel(bout: number, window: BracketWindow): Promise<void> {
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

/** The bout that a button is in. Its buttons change with its state, so the focus moves to the bout itself. */
function focusBout(button: HTMLElement): number {
  button.closest<HTMLElement>(".bout")!.focus();
  return Number(dataOf(button, "bout"));
}

class BracketWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-tournament",
    window: { title: "TEMPO.tournament.title" },
    actions: {
      another: () => drawAnother(),
      clear: confirmClear,
      playAll: BracketWindow.#playAll,
      play: BracketWindow.#play,
      open: BracketWindow.#openBout,
      watch: BracketWindow.#watch,
      award: (_event: Event, button: HTMLElement) => award(focusBout(button), Number(button.dataset.entrant)),
      takeBack: (_event: Event, button: HTMLElement) => confirmTakeBack(focusBout(button)),
    },
  };
  static PARTS: Parts = { body: { template: templatePath("tournament"), scrollable: [".tempo-bracket"] } };

  protected override readonly live = true;

  protected override async _prepareContext(): Promise<object> {
    const tournament = currentTournament();
    return tournament ? bracketView(tournament) : this._closeEmpty();
  }

  static #playAll(this: BracketWindow): Promise<void> {
    this.element.querySelector<HTMLElement>(".tempo-bracket")!.focus();
    return playBouts(npcBouts);
  }

  static #play(_event: Event, button: HTMLElement): Promise<void> {
    const bout = focusBout(button);
    return playBouts(() => [bout]);
  }

  static async #openBout(this: BracketWindow, _event: Event, button: HTMLElement): Promise<void> {
    const bout = focusBout(button);
    await openBout(bout);
    await goToDuel(bout, this);
  }

  static #watch(this: BracketWindow, _event: Event, button: HTMLElement): Promise<void> {
    return goToDuel(focusBout(button), this);
  }
}

/** The bracket or, while there is none, the GM's form for making one. */
export async function openTournament(proposal?: Proposal): Promise<void> {
  const first = currentTournament();
  if (!first && game.user.isGM) return drawAnother(proposal);
  if (!first) throw new Refusal(say("tournament.refusal.none"));
  await new BracketWindow({ position: { width: Math.max(520, roundsOf(first).length * ROUND_WIDTH) } }).open();
}
