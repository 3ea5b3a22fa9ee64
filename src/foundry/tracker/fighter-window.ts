import { fighterIn } from "../../core/bout.ts";
import type { Values } from "../../core/fields.ts";
import { isStanding } from "../../core/ruleset.ts";
import type { Fight } from "../../referee/fight.ts";
import { FENCER_FIELDS } from "../data/fencer-model.ts";
import { change, storedSystem } from "../documents/writes.ts";
import { command } from "../fight/connection.ts";
import { fightOf } from "../fight/fights.ts";
import { templatePath } from "../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../ui/application.ts";
import { type Control, fieldIn, valueOf } from "../ui/controls.ts";
import { type Block, blockView, FieldEditor } from "../ui/fields.ts";
import { t } from "../words.ts";
import { combatantsIn, removeFighters, setDefeated, setHidden } from "./combatant-status.ts";
import { teamChoices } from "./rows.ts";

const ORDERS = { orders: FENCER_FIELDS.orders, spars: FENCER_FIELDS.spars };

/** What can be done to a fighter, or to a whole group, besides fighting them. A player gets their own part of it. */
export class FighterWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-fighter",
    window: { title: "TEMPO.fighter.title" },
    actions: { lift: FighterWindow.#lift, provoke: FighterWindow.#provoke, remove: FighterWindow.#remove },
  };
  static PARTS: Parts = { body: { template: templatePath("fighter") } };

  protected override readonly live = true;
  protected override readonly fields = new FieldEditor(async (name) => this.#block(await fightOf(this.#combat), name));
  readonly #combat: Combat;
  readonly #fighters: string[];
  /** The foe whose reach the fighter is about to leave. */
  #foeLeft?: string;

  constructor(combat: Combat, fighters: string[]) {
    super();
    this.#combat = combat;
    this.#fighters = fighters;
  }

  protected override async _prepareContext(): Promise<object> {
    const [combat, fighters] = [this.#combat, this.#fighters];
    const fight = game.combats.has(combat.id!) ? await fightOf(combat) : undefined;
    const first = fight && fighterIn(fight.start, fighters[0]);
    if (!first) return this._closeEmpty();
    const { rules, ruleset } = fight.loadedRuleset;
    const { name, hidden, defeated } = fight.snapshots.get(first.id)!;
    const foes = fight.start.fighters.filter((foe) => foe.team !== first.team && isStanding(rules, foe));
    return {
      editable: true,
      isGM: game.user.isGM,
      name: fighters.length > 1 ? t("fighter.group", { name, more: fighters.length - 1 }) : name,
      hidden,
      defeated,
      teams: teamChoices(first.team),
      foes: foes.map(({ id }) => ({
        id,
        name: fight.snapshots.get(id)!.name,
        selected: id === first.assignedFoe,
        left: id === this.#foeLeft,
      })),
      provokes: rules.provoke !== undefined && fight.progress !== undefined && fighters.length === 1 && foes.length > 0,
      conditions: rules.conditions(first).map((id) => ({ id, name: t(`${ruleset.id}.condition.${id}.name`) })),
      orders: blockView("orders", this.#block(fight, "orders")),
      state: blockView("state", this.#block(fight, "state")),
    };
  }

  protected override async _onChangeControl(control: Control): Promise<void> {
    const [combat, fighters] = [this.#combat, this.#fighters];
    const checked = valueOf(control) === true;
    switch (control.name) {
      case "team":
        return this.#assign({ team: control.value });
      case "assignedFoe":
        return this.#assign({ assignedFoe: control.value || null });
      case "isHidden":
        return setHidden(combat, combatantsIn(combat, fighters), checked);
      case "defeated":
        return setDefeated(combat, combatantsIn(combat, fighters), checked);
      case "foe":
        this.#foeLeft = control.value;
    }
  }

  #assign(changes: { team?: string; assignedFoe?: string | null; state?: Values; lift?: string }): Promise<void> {
    return command(this.#combat, { type: "assign", fighters: this.#fighters, ...changes });
  }

  #block(fight: Fight, name: string): Block {
    if (name === "orders") {
      const actors = [...new Set(combatantsIn(this.#combat, this.#fighters).flatMap(({ actor }) => actor ?? []))];
      const save = (system: Values): Promise<unknown> => Promise.all(actors.map((actor) => change(actor, { system })));
      return { words: "sheet", fields: ORDERS, values: storedSystem(actors[0]!), save };
    }
    const { id, fields } = fight.loadedRuleset.ruleset;
    return {
      words: id,
      fields: fields.state,
      values: fighterIn(fight.start, this.#fighters[0])!.state as Values,
      save: (state) => this.#assign({ state }),
    };
  }

  static #lift(this: FighterWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#assign({ lift: dataset.condition });
  }

  static #provoke(this: FighterWindow): Promise<void> {
    const foes = [fieldIn(this.element, "foe").value];
    return command(this.#combat, { type: "provoke", mover: this.#fighters[0]!, foes });
  }

  static #remove(this: FighterWindow): Promise<void> {
    return removeFighters(this.#combat, this.#fighters);
  }
}
