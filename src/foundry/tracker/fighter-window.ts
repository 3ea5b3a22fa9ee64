import { fighterIn } from "../../core/bout.ts";
import type { Values } from "../../core/fields.ts";
import { isStanding } from "../../core/ruleset.ts";
import type { Fight } from "../../referee/fight.ts";
import { FENCER_FIELDS } from "../data/fencer-model.ts";
import { change, storedSystem } from "../documents/writes.ts";
import { command } from "../fight/connection.ts";
import { fightOf } from "../fight/fights.ts";
import { listen, valueOf } from "../ui/controls.ts";
import { bindFields, type Block, blockView } from "../ui/fields.ts";
import { fieldIn, openWindow } from "../ui/window.ts";
import { t } from "../words.ts";
import { setDefeated, setHidden } from "./marking.ts";
import { teamChoices } from "./rows.ts";

const ORDERS = { orders: FENCER_FIELDS.orders, spars: FENCER_FIELDS.spars };

/** What can be done to a fighter, or to a whole band, besides fighting them. A player gets their own part of it. */
export async function openFighter(combat: Combat, fighters: string[]): Promise<void> {
  const combatants = (): Combatant[] => fighters.flatMap((id) => combat.combatants.get(id) ?? []);
  const assign = (changes: {
    team?: string;
    assignedFoe?: string | null;
    state?: Values;
    lift?: string;
  }): Promise<void> => command(combat, { type: "assign", fighters, ...changes });

  const block = (fight: Fight, name: string): Block => {
    if (name === "orders") {
      const actors = [...new Set(combatants().flatMap(({ actor }) => actor ?? []))];
      const save = (system: Values): Promise<unknown> => Promise.all(actors.map((actor) => change(actor, { system })));
      return { words: "sheet", fields: ORDERS, values: storedSystem(combatants()[0]!.actor!), save };
    }
    const { id, fields } = fight.loadedRuleset.ruleset;
    return {
      words: id,
      fields: fields.state,
      values: fighterIn(fight.start, fighters[0])!.state as Values,
      save: (state) => assign({ state }),
    };
  };

  const context = async (): Promise<object | undefined> => {
    const fight = game.combats.has(combat.id!) ? await fightOf(combat) : undefined;
    const first = fight && fighterIn(fight.start, fighters[0]);
    if (!first) return undefined;
    const { rules, ruleset } = fight.loadedRuleset;
    const { name, hidden, defeated } = fight.snapshots.get(first.id)!;
    const foes = fight.start.fighters.filter((foe) => foe.team !== first.team && isStanding(rules, foe));
    return {
      id: "tempo-fighter",
      editable: true,
      isGM: game.user.isGM,
      name: fighters.length > 1 ? t("fighter.band", { name, more: fighters.length - 1 }) : name,
      hidden,
      defeated,
      surrendered: fight.ledger.board.fighters[first.id]?.surrendered,
      teams: teamChoices(first.team),
      foes: foes.map(({ id }) => ({ id, name: fight.snapshots.get(id)!.name, selected: id === first.assignedFoe })),
      provokes: rules.provoke !== undefined && fight.progress !== undefined && fighters.length === 1 && foes.length > 0,
      conditions: rules.conditions(first).map((id) => ({ id, name: t(`${ruleset.id}.condition.${id}.name`) })),
      orders: blockView("orders", block(fight, "orders")),
      state: blockView("state", block(fight, "state")),
    };
  };

  const bind = (root: HTMLElement): void => {
    bindFields(root, async (name) => block(await fightOf(combat), name));
    listen(root, "change", {
      team: (control) => assign({ team: String(valueOf(control)) }),
      assignedFoe: (control) => assign({ assignedFoe: String(valueOf(control)) || null }),
      surrendered: (control) =>
        command(combat, { type: "surrender", fighters, surrendered: valueOf(control) === true }),
      hidden: (control) => setHidden(combat, combatants(), valueOf(control) === true),
      defeated: (control) => setDefeated(combat, combatants(), valueOf(control) === true),
    });
    listen(root, "click", {
      lift: ({ dataset }) => assign({ lift: dataset.condition }),
      provoke: () => command(combat, { type: "provoke", mover: fighters[0]!, foes: [fieldIn(root, "foe").value] }),
      remove: () =>
        combat.deleteEmbeddedDocuments(
          "Combatant",
          combatants().map(({ id }) => id!),
        ),
    });
  };
  await openWindow({ id: "fighter", title: "fighter.title", template: "fighter", live: true, context, bind });
}
