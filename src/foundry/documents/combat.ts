import { Refusal, say } from "../../core/text.ts";
import { passOf } from "../../referee/awaited.ts";
import { beginFight } from "../fight/begin-fight.ts";
import { command } from "../fight/connection.ts";
import { showDice } from "../fight/dice-3d.ts";
import { fightOf, forgetFights } from "../fight/fights.ts";
import { ledgerOf, placeOnBoard } from "../fight/ledger-flag.ts";
import { choose } from "../play/choose.ts";
import { SYSTEM } from "../system.ts";
import { endFight } from "../tracker/end-fight.ts";
import { attempted } from "../words.ts";

function byBoard(a: Combatant, b: Combatant): number {
  return placeOnBoard(a) - placeOnBoard(b) || a.id!.localeCompare(b.id!);
}

/** The order comes from the board, and each of core's turn controls becomes a request to the referee. */
export class TempoCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return byBoard(a, b);
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    forgetFights();
    if (changed.flags?.[SYSTEM]?.ledger) showDice(this);
    // Core sorts again only when a combatant changes, and a swap changes none.
    this.turns.sort(byBoard);
    super._onUpdate(changed, options, userId);
  }

  override startCombat(): Promise<this> {
    return this.#request(() => (ledgerOf(this).stage === "setup" ? beginFight(this.id!) : undefined));
  }

  override rollInitiative(): Promise<this> {
    return this.startCombat();
  }

  override rollAll(): Promise<this> {
    return this.startCombat();
  }

  override rollNPC(): Promise<this> {
    return this.startCombat();
  }

  override resetAll(): Promise<this> {
    return this.#request(() => Promise.reject(new Refusal(say("refusal.started"))));
  }

  override nextTurn(): Promise<this> {
    return this.#request(async () => {
      const fight = await fightOf(this);
      const needed = fight.progress?.needed;
      const question = needed?.type === "choice" ? needed.questions.find(({ role }) => role === "action") : undefined;
      const pass = question && passOf(question);
      if (!pass) throw new Refusal(say("refusal.cannotSkip"));
      await choose(fight, question, pass.id);
    });
  }

  override nextRound(): Promise<this> {
    return this.#request(() => command(this, { type: "autoPlay", order: "pass" }));
  }

  override previousTurn(): Promise<this> {
    return this.#request(() => command(this, { type: "undo" }));
  }

  override previousRound(): Promise<this> {
    return this.previousTurn();
  }

  override endCombat(): Promise<this> {
    return this.#request(() => endFight(this));
  }

  async #request(work: () => Promise<unknown> | undefined): Promise<this> {
    await attempted(work);
    return this;
  }
}

export class TempoCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.parent) this.initiative = ledgerOf(this.parent).board.fighters[this.id!]?.score ?? null;
  }
}
