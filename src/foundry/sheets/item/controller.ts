import { GEAR_TYPES, type GearType } from "../../../core/actor-stats.ts";
import { type Fields, IDENTIFIER, type Values } from "../../../core/fields.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { sheetRulesOf } from "../../../rulesets/sheet-rules.ts";
import { gearOf } from "../../data/gear-model.ts";
import { isSkill } from "../../data/skill-model.ts";
import { change, storedSystem } from "../../documents/writes.ts";
import {
  addItemEffect,
  deleteEffect,
  editEffect,
  effectRows,
  EFFECTS_PARTIAL,
  toggleEffect,
} from "../../effects/documents.ts";
import { loadWorldRuleset } from "../../settings.ts";
import type { Control } from "../../ui/controls.ts";
import { type Block, blockView, FieldEditor } from "../../ui/fields.ts";
import { translate } from "../../words.ts";
import { rulesetChoices } from "../common.ts";
import { notesView, readName } from "../editing.ts";
import type { GearSheet } from "../gear-sheet.ts";
import type { SheetController } from "../sheet.ts";
import { itemsInStock, stockOf } from "../stock.ts";
import { previewOf } from "./preview.ts";

/** A new move is known by an id of its own, so that renaming it breaks no macro and takes no other move's place. */
function newRow(fields: Fields): Values {
  return "identifier" in fields ? { identifier: `own-${foundry.utils.randomID(8)}` } : {};
}

/** Whether any item in the world names this identifier in its ruleset's fields. */
function isReferredTo(identifier: string, ruleset: string): boolean {
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  return items.some((item) => JSON.stringify(storedSystem(item)[ruleset] ?? {}).includes(`"${identifier}"`));
}

export class ItemController implements SheetController {
  readonly fields = new FieldEditor((name) => (name === "values" ? this.#values(this.#ruleset!) : this.#common()));
  readonly actions = {
    addEffect: (): Promise<void> => addItemEffect(this.#item),
    editEffect: (_event: Event, link: HTMLElement): Promise<void> => editEffect(this.#item, link),
    deleteEffect: (_event: Event, button: HTMLElement): Promise<void> => deleteEffect(this.#item, button),
  };
  readonly #sheet: GearSheet;

  constructor(sheet: GearSheet) {
    this.#sheet = sheet;
  }

  get #item(): Item {
    return this.#sheet.document as Item;
  }

  /** Undefined for an item that belongs to no ruleset. */
  get #ruleset(): Ruleset | undefined {
    return GEAR_TYPES.some((type) => type === this.#item.type) ? rulesetNamed(gearOf(this.#item).ruleset) : undefined;
  }

  async context(): Promise<object> {
    const [item, ruleset] = [this.#item, this.#ruleset];
    await foundry.applications.handlebars.loadTemplates(EFFECTS_PARTIAL);
    const common = {
      effects: effectRows(item),
      name: item.name,
      img: item.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      notes: await notesView(item, "description"),
      common: blockView("common", { ...this.#common(), hidden: ["identifier"] }),
    };
    const advanced = blockView("common", { ...this.#common(), fields: { identifier: IDENTIFIER } });
    if (!ruleset) return isSkill(item) ? { ...common, advanced } : common;
    const [loaded, rules, items] = await Promise.all([
      loadWorldRuleset(ruleset),
      sheetRulesOf(ruleset),
      itemsInStock(ruleset.id, item.actor),
    ]);
    const stock = stockOf(items);
    const picks = rules.picks?.(item.type as GearType, stock);
    return {
      ...common,
      rulesets: rulesetChoices(ruleset.id),
      values: blockView("values", { ...this.#values(ruleset), picks, hidden: ["identifier"] }),
      advanced,
      preview: await previewOf(item, loaded, rules, stock),
    };
  }

  change(control: Control): unknown {
    const { edits } = control.dataset;
    if (edits === "effect") return toggleEffect(this.#item, control);
    if (edits === "ruleset") return change(this.#item, { system: { ruleset: control.value } });
    return edits === "name" ? this.#rename(readName(this.#item, control)) : undefined;
  }

  /** An item that others know by its name goes on being known by the old one. */
  #rename(name: string): Promise<void> {
    const [item, ruleset] = [this.#item, this.#ruleset];
    // A copy of Riding that is renamed is a new skill.
    if (isSkill(item)) return change(item, { name, system: { identifier: "" } });
    const identifier = ruleset && gearOf(item).toGear().identifier;
    return change(item, {
      name,
      ...(identifier && isReferredTo(identifier, ruleset.id) && { system: { identifier } }),
    });
  }

  #common(): Block {
    const item = this.#item;
    const { sheetFields } = item.system.constructor as { sheetFields?: Fields };
    return {
      words: "sheet",
      fields: { ...sheetFields, identifier: IDENTIFIER },
      values: storedSystem(item),
      save: (changes) => change(item, { system: changes }),
    };
  }

  #values({ id, fields }: Ruleset): Block {
    const item = this.#item;
    return {
      words: id,
      fields: fields[item.type as GearType],
      values: storedSystem(item)[id] as Values,
      newRow,
      placeholder: (name, { identifier }) =>
        name === "name" ? (translate(`${id}.move.${identifier as string}`) ?? item.name) : undefined,
      save: (changes) => change(item, { system: { [id]: changes } }),
    };
  }
}
