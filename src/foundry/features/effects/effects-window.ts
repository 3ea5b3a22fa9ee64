import type { Effect } from "../../../core/effects.ts";
import { READY_EFFECTS } from "../../../core/ready-effects.ts";
import { Refusal, say } from "../../../core/text.ts";
import { readyEffect } from "../../../features/effects/read.ts";
import { type Bearer, endOn, find, type Found, giveTo, setCondition } from "../../effects/give.ts";
import { effectView } from "../../effects/views.ts";
import { combatantOf, fighterFor } from "../../fight/fights.ts";
import { iconPath, templatePath } from "../../system.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { valueOf } from "../../ui/controls.ts";
import { t } from "../../words.ts";
import { ownEffectView, readOwnEffect } from "./own-effect.ts";

function isFencer(bearer: Bearer): boolean {
  const actor = bearer instanceof Combatant ? bearer.actor : (bearer as Actor);
  return actor?.type === "fencer" && actor.isOwner && foundry.utils.fromUuidSync(bearer.uuid) !== null;
}

function conditionViews(found: readonly Found[]): object[] {
  const { ledger, loadedRuleset } = found[0]?.fight ?? {};
  if (
    !game.user.isGM ||
    ledger?.stage !== "fight" ||
    found.some(({ fight }) => fight?.ledger.ruleset !== ledger.ruleset)
  )
    return [];
  const { ruleset, rules } = loadedRuleset!;
  return Object.entries(ruleset.conditions).map(([id, icon]) => ({
    id,
    img: iconPath(icon),
    name: t(`${ruleset.id}.condition.${id}.name`),
    hint: t(`${ruleset.id}.condition.${id}.wayOut`),
    active: found.every(({ fighter }) => rules.conditions(fighter!).includes(id)),
  }));
}

/** Gives and ends effects and conditions, for those who are ticked. */
class EffectsWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-effects",
    classes: ["tempo-effects-window"],
    window: { title: "TEMPO.effects.title" },
    position: { width: 640 },
    form: { handler: EffectsWindow.#giveOwn, closeOnSubmit: true },
    actions: { ready: EffectsWindow.#giveReady, end: EffectsWindow.#end, condition: EffectsWindow.#toggleCondition },
  };
  static PARTS: Parts = {
    body: { template: templatePath("effects/body"), scrollable: [".bearers"] },
    own: { template: templatePath("effects/own") },
  };

  protected override readonly live = true;
  protected override readonly staticParts = ["own"];
  readonly #offered: readonly Bearer[];
  readonly #ticked: Set<Bearer>;

  constructor(ticked: readonly Bearer[], others: readonly Bearer[]) {
    super();
    this.#ticked = new Set(ticked);
    this.#offered = [...new Set([...ticked, ...others])];
  }

  get #bearers(): Bearer[] {
    const bearers = [...this.#ticked].filter(isFencer);
    if (bearers.length === 0) throw new Refusal(say("effects.nobody"));
    return bearers;
  }

  protected override async _prepareContext(): Promise<object> {
    const offered = this.#offered.filter(isFencer);
    if (offered.length === 0) return this._closeEmpty();
    const found = await Promise.all(offered.filter((one) => this.#ticked.has(one)).map(find));
    const inForce = new Map<string, Effect>(
      found.flatMap(({ effects }) => effects.map((effect) => [effect.id, effect] as const)),
    );
    return {
      bearers: offered.map((one) => ({
        index: this.#offered.indexOf(one),
        name: (one as Actor).token?.name ?? one.name,
        ticked: this.#ticked.has(one),
      })),
      inForce: [...inForce].map(([id, effect]) => ({ id, ...effectView(effect) })),
      ready: Object.keys(READY_EFFECTS).map((id) => ({ id, ...effectView(readyEffect(id, t)) })),
      conditions: conditionViews(found),
      ...ownEffectView("fight"),
    };
  }

  protected override _onChangeControl(control: Control): void {
    const bearer = this.#offered[Number(control.dataset.bearer)];
    if (bearer) this.#ticked[valueOf(control) ? "add" : "delete"](bearer);
  }

  static #giveOwn(this: EffectsWindow): Promise<void> {
    return giveTo(this.#bearers, readOwnEffect(this.element));
  }

  static async #giveReady(this: EffectsWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await giveTo(this.#bearers, readyEffect(dataset.id!, t));
    await this.close({ animate: false });
  }

  static async #end(this: EffectsWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await endOn(this.#bearers, ({ id }) => id === dataset.id);
  }

  static #toggleCondition(this: EffectsWindow, _event: Event, { dataset, ariaPressed }: HTMLElement): Promise<void> {
    return setCondition(this.#bearers, dataset.id!, ariaPressed !== "true");
  }
}

async function asCombatant(bearer: Bearer): Promise<Bearer> {
  const part = bearer instanceof Combatant ? undefined : await fighterFor(bearer as Actor);
  return (part && combatantOf(part.fight, part.fighter)) ?? bearer;
}

/** The others in their fight are offered too. */
export async function openEffects(bearers: readonly Bearer[]): Promise<void> {
  const ticked = await Promise.all(bearers.map(asCombatant));
  const others = ticked.find((one) => one instanceof Combatant)?.parent?.combatants.contents ?? [];
  await new EffectsWindow(ticked, others).open();
}
