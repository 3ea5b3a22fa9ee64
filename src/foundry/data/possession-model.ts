import { decimal, type Fields, whole } from "../../core/fields.ts";
import { commonSchema, type Schema, schemaOf } from "./schema.ts";

/** In crowns. */
export const MONEY = decimal(0, 0, 9_999_999);
export const QUANTITY = whole(1, 0, 99_999);

/** An ordinary belonging, which no ruleset reads. */
export class PossessionModel extends foundry.abstract.TypeDataModel<{}, Item.Implementation> {
  /** What the item sheet edits besides a ruleset's own fields. */
  static readonly sheetFields: Fields = { quantity: QUANTITY, price: MONEY };
  declare description: string;
  declare quantity: number;
  declare price: number;

  static override defineSchema(): Schema {
    return { ...commonSchema(), ...schemaOf(this.sheetFields) };
  }
}
