import { type Fields, toIdentifier } from "../../core/fields.ts";
import { type Attribute, type Skill, SKILL_FIELDS } from "../../core/skill.ts";
import { storedName, translateName } from "../translated.ts";
import { commonSchema, type Schema, schemaOf } from "./schema.ts";

/** A skill belongs to no ruleset, and serves them all. */
export class SkillModel extends foundry.abstract.TypeDataModel<{}, Item.Implementation> {
  static readonly sheetFields: Fields = SKILL_FIELDS;
  declare identifier: string;
  declare attribute: Attribute;
  declare bonus: number;

  static override defineSchema(): Schema {
    return { ...commonSchema(), ...schemaOf(SKILL_FIELDS) };
  }

  override prepareDerivedData(): void {
    translateName(this.parent);
  }
}

export function isSkill({ type }: Item): boolean {
  return type === "skill";
}

export function skillOf(item: Item): Skill {
  const { identifier, attribute, bonus } = item.system as SkillModel;
  return { identifier: identifier || toIdentifier(item.name), ...storedName(item), attribute, bonus };
}
