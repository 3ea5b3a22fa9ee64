import { CARRIES, type Carry, type Gear, type GearType } from "../../core/actor-stats.ts";
import { choice, type Fields, toIdentifier, type Values, whole } from "../../core/fields.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { worldRuleset } from "../settings.ts";
import { storedName, translateName } from "../translated.ts";
import { MONEY } from "./possession-model.ts";
import { commonSchema, type Schema, schemaOf } from "./schema.ts";

/** Of learning a proficiency or Special, in experience. */
export const COST = whole(3, 0, 999);

/** An item belongs to one ruleset. It has a block for each, so that moving it to another and back loses nothing. */
export class GearModel extends foundry.abstract.TypeDataModel<{}, Item.Implementation> {
  static readonly gearType: GearType;
  /** What the item sheet edits besides a ruleset's own fields. */
  static get sheetFields(): Fields {
    return this.gearType === "weapon" || this.gearType === "armor" ? { price: MONEY } : { cost: COST };
  }
  declare ruleset: string;
  declare identifier: string;
  declare description: string;
  declare carry: Carry;
  /** Only training has one. */
  declare cost: number;

  static override defineSchema(): Schema {
    const { SchemaField, StringField } = foundry.data.fields;
    return {
      ...commonSchema(),
      ...schemaOf({ carry: choice(...CARRIES), ...this.sheetFields }),
      ruleset: new StringField({ required: true, blank: false, initial: () => worldRuleset().id }),
      ...Object.fromEntries(RULESETS.map(({ id, fields }) => [id, new SchemaField(schemaOf(fields[this.gearType]))])),
    };
  }

  override prepareDerivedData(): void {
    translateName(this.parent);
  }

  /** The same at every client, whatever its language. */
  toGear(): Gear {
    const named = storedName(this.parent);
    const values = (this as unknown as Record<string, Values>)[this.ruleset]!;
    return {
      id: this.parent.id!,
      ...named,
      identifier: this.identifier || toIdentifier(named.name),
      carry: this.carry,
      values,
    };
  }
}

export function gearModelFor(type: GearType): typeof GearModel {
  return class extends GearModel {
    static override readonly gearType = type;
  };
}

export function isTraining({ type }: { readonly type: string }): boolean {
  return type === "proficiency" || type === "special";
}

export function gearOf(item: Item): GearModel {
  return item.system as GearModel;
}
