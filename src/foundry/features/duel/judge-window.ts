import type { DuelAction } from "../../../features/duel/actions.ts";
import { isJudge, mayPerform } from "../../../features/duel/roles.ts";
import type { Fight } from "../../../referee/fight.ts";
import { beginFight } from "../../fight/begin-fight.ts";
import { command } from "../../fight/connection.ts";
import { fightById } from "../../fight/fights.ts";
import { isPromptedHere, viewer } from "../../fight/users.ts";
import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { type Control, fieldIn } from "../../ui/controls.ts";
import { FieldEditor } from "../../ui/fields.ts";
import { judgeView, decisionIn } from "./judge-view.ts";
import { PoisonForm } from "./poison-form.ts";

const ID = "tempo-bench";

function hasDecision(fight: Fight): boolean {
  return decisionIn(fight)?.offers.some(({ action }) => mayPerform(fight, viewer(), action)) ?? false;
}

function isFencing({ snapshots }: Fight): boolean {
  return [...snapshots.values()].some(({ owners, spars }) => !spars && isPromptedHere(owners));
}

/** "The judge's bench": how a duel stands, with the buttons of this user's part in it. */
class JudgeWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: ID,
    window: { title: "TEMPO.duel.bench.title" },
    // At the top left it is clear of the prompt bar.
    position: { width: 440, left: 110, top: 60 },
    actions: {
      perform: JudgeWindow.#onPerform,
      begin: JudgeWindow.#begin,
      verdict: JudgeWindow.#giveVerdict,
      envenom: JudgeWindow.#envenom,
    },
  };
  static PARTS: Parts = { body: { template: templatePath("judge") } };

  readonly combat: string;
  protected override readonly live = true;
  protected override readonly fields = new FieldEditor(() => this.#poison.block());
  readonly #poison = new PoisonForm();

  constructor(combat: string) {
    super();
    this.combat = combat;
  }

  protected override async _prepareContext(): Promise<object> {
    const fight = await fightById(this.combat);
    if (!fight?.ledger.agreement) return this._closeEmpty();
    return { editable: true, ...judgeView(fight), poison: game.user.isGM && this.#poison.view(fight) };
  }

  protected override _onChangeControl({ name, value }: Control): void {
    if (name === "blade") this.#poison.blade = value;
  }

  #perform(action: DuelAction): Promise<void> {
    return command(this.combat, { type: "feature", action });
  }

  static async #onPerform(this: JudgeWindow, _event: Event, button: HTMLElement): Promise<void> {
    const decides = button.closest(".tempo-decision") !== null;
    await this.#perform(JSON.parse(button.dataset.duelAction!) as DuelAction);
    // It opened by itself for a duellist's decision, so it closes again once that is made.
    const fight = decides ? await fightById(this.combat) : undefined;
    if (fight && !isJudge(fight, viewer()) && !hasDecision(fight)) await this.close({ animate: false });
  }

  static async #begin(this: JudgeWindow): Promise<void> {
    if (!(await beginFight(this.combat))) return;
    // A judge who also plays a duellist needs the room for their prompts.
    const fight = await fightById(this.combat);
    if (fight && isFencing(fight)) await this.close({ animate: false });
  }

  static #giveVerdict(this: JudgeWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#perform({
      type: "verdict",
      winner: dataset.winner ?? null,
      words: fieldIn(this.element, "words").value,
    });
  }

  static async #envenom(this: JudgeWindow): Promise<void> {
    await this.#perform(this.#poison.action((await fightById(this.combat))!));
  }
}

export function isJudgeWindowOpen(combat: string): boolean {
  const window: unknown = foundry.applications.instances.get(ID);
  return window instanceof JudgeWindow && window.combat === combat;
}

export async function openJudgeWindow(combat: string): Promise<void> {
  await new JudgeWindow(combat).open();
}
