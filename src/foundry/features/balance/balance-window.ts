import type { PolicyName } from "../../../core/ruleset.ts";
import type { Fight } from "../../../referee/fight.ts";
import { fightById } from "../../fight/fights.ts";
import { templatePath } from "../../system.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { dataOf } from "../../ui/controls.ts";
import { BalanceCheck } from "./check.ts";

/** By team. They last until the page is reloaded. */
let lastPolicies: Readonly<Record<string, PolicyName>> = {};

/** Each side's chances in a fight as it stands. */
export class BalanceWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-balance",
    window: { title: "TEMPO.balance.title" },
    position: { width: 440 },
    actions: { again: BalanceWindow.#checkAgain, cancel: BalanceWindow.#cancel, even: BalanceWindow.#findEven },
  };

  static PARTS: Parts = {
    wins: { template: templatePath("balance/wins") },
    policies: { template: templatePath("balance/policies") },
    details: { template: templatePath("balance/details") },
  };

  protected override readonly live = true;
  /** Redrawing the policies as figures come in would close a list that is open. */
  protected override readonly staticParts = ["policies"];
  #fight: Fight;
  #check: BalanceCheck;

  constructor(fight: Fight) {
    super();
    this.#fight = fight;
    this.#check = this.#newCheck(lastPolicies);
  }

  protected override async _prepareContext(): Promise<object> {
    const fight = await fightById(this.#fight.id);
    if (fight) this.#fight = fight;
    else void this.close();
    return this.#check.view(this.#fight);
  }

  protected override _onChangeControl(control: Control): Promise<void> {
    return this.#restart({ ...lastPolicies, [dataOf(control, "team")!]: control.value as PolicyName });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#check.end();
  }

  #newCheck(policies: typeof lastPolicies): BalanceCheck {
    return new BalanceCheck(this.#fight, policies, () => void this.render());
  }

  async #restart(policies: typeof lastPolicies): Promise<void> {
    this.#fight = (await fightById(this.#fight.id)) ?? this.#fight;
    if (!this.isOpen) return;
    try {
      const check = this.#newCheck(policies);
      this.#check.end();
      [this.#check, lastPolicies] = [check, policies];
    } finally {
      await this.renderAll();
    }
  }

  static #checkAgain(this: BalanceWindow): Promise<void> {
    return this.#restart(lastPolicies);
  }

  static async #cancel(this: BalanceWindow): Promise<void> {
    this.#check.cancel();
    await this.render();
  }

  static async #findEven(this: BalanceWindow, _event: Event, target: HTMLElement): Promise<void> {
    this.#check.toggleSearch(dataOf(target, "group")!);
    await this.render();
  }
}
