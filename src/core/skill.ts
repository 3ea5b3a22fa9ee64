import { choice, whole } from "./fields.ts";

/** What skills and journal links name, so that one of them serves every ruleset. Each says which of its own stands in. */
export const ATTRIBUTES = ["physique", "agility", "reflexes", "intelligence", "will"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SKILL_FIELDS = { attribute: choice(...ATTRIBUTES), bonus: whole(2, -20, 20) };

export interface Skill {
  readonly identifier: string;
  readonly name: string;
  /** The language key of its name, if that is a shipped one. */
  readonly key?: string;
  readonly attribute: Attribute;
  readonly bonus: number;
}
