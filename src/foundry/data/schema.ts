import type { Field, Fields } from "../../core/fields.ts";
import { FORMAT } from "../../referee/ledger.ts";

export type Schema = Record<string, foundry.data.fields.DataField.Any>;

function dataField(field: Field): foundry.data.fields.DataField.Any {
  const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
  switch (field.type) {
    case "whole":
    case "decimal": {
      const { initial, min, max } = field;
      return new NumberField({ required: true, nullable: false, integer: field.type === "whole", initial, min, max });
    }
    case "flag":
      return new BooleanField({ initial: field.initial });
    case "choice":
      return new StringField({ required: true, choices: [...field.choices], initial: field.initial });
    case "text":
    case "identifier":
      return new StringField({ required: true, blank: true, initial: field.initial });
    case "identifiers":
      return new ArrayField(new StringField(), { initial: () => [...field.initial] });
    case "rows":
      return new ArrayField(new SchemaField(schemaOf(field.fields)), {
        initial: () => field.initial.map((row) => ({ ...row })),
      });
  }
}

export function schemaOf(fields: Fields): Schema {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, dataField(field)]));
}

/** What actors and items both have. */
export function commonSchema(): Schema {
  const { HTMLField, NumberField, StringField } = foundry.data.fields;
  return {
    format: new NumberField({ required: true, nullable: false, integer: true, initial: FORMAT }),
    identifier: new StringField({ required: true, blank: true, initial: "" }),
    description: new HTMLField({ required: true, blank: true, initial: "" }),
  };
}
