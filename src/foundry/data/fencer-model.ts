import { type ActorStats, type Gear, type GearType, type Rank, RANKS } from "../../core/actor-stats.ts";
import { choice, flag, type Values } from "../../core/fields.ts";
import { POLICIES, type PolicyName, type Ruleset } from "../../core/ruleset.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { ruleOptionsOf } from "../settings.ts";
import { gearOf } from "./gear-model.ts";
import { commonSchema, type Schema, schemaOf } from "./schema.ts";

/** What a fencer has whatever the ruleset. With `usual` orders, players are asked and NPCs play plainly. */
export const FENCER_FIELDS = { rank: choice(...RANKS), orders: choice("usual", "ask", ...POLICIES), spars: flag() };

export interface Bar {
  value: number;
  max: number;
}

const statsCache = new WeakMap<FencerModel, Map<string, ActorStats>>();

function blockSchema({ fields, pools }: Ruleset): Schema {
  const { NumberField, SchemaField } = foundry.data.fields;
  // A null value is untouched, so a fresh fencer stays whole while their statistics change.
  const bar = (): Schema[string] =>
    new SchemaField({
      value: new NumberField({ required: true, nullable: true, integer: true, initial: null }),
      max: new NumberField({ required: true, nullable: false, integer: true, initial: 0 }),
    });
  return { ...schemaOf(fields.fencer), ...Object.fromEntries(Object.keys(pools).map((name) => [name, bar()])) };
}

export class FencerModel extends foundry.abstract.TypeDataModel<{}, Actor.Implementation> {
  declare identifier: string;
  declare description: string;
  declare rank: Rank;
  declare orders: "usual" | "ask" | PolicyName;
  declare spars: boolean;
  /** Remembered sub-options, such as the guard. */
  declare dials: Record<string, string>;
  /** For each of its combatants, the last revision whose differences this actor has had. */
  declare paid: { seat: string; revision: number }[];

  static override defineSchema(): Schema {
    const { ArrayField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;
    return {
      ...commonSchema(),
      ...schemaOf(FENCER_FIELDS),
      dials: new ObjectField(),
      paid: new ArrayField(new SchemaField({ seat: new StringField(), revision: new NumberField() })),
      ...Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, new SchemaField(blockSchema(ruleset))])),
    };
  }

  override prepareDerivedData(): void {
    statsCache.delete(this);
    for (const ruleset of RULESETS) {
      for (const [name, pool] of Object.entries(ruleset.pools)) {
        const bar = this.block(ruleset)[name] as { value: number | null; max: number };
        bar.max = pool.max(this.toStats(ruleset), ruleOptionsOf(ruleset));
        bar.value = Math.max(pool.min, Math.min(bar.max, bar.value ?? (pool.startsEmpty ? 0 : bar.max)));
      }
    }
  }

  block({ id }: Ruleset): Values {
    return (this as unknown as Record<string, Values>)[id]!;
  }

  bar(ruleset: Ruleset, pool: string): Bar {
    return this.block(ruleset)[pool] as Bar;
  }

  poolsIn(ruleset: Ruleset): Record<string, number> {
    return Object.fromEntries(Object.keys(ruleset.pools).map((name) => [name, this.bar(ruleset, name).value]));
  }

  /** The same object until the actor is prepared again. */
  toStats(ruleset: Ruleset): ActorStats {
    let known = statsCache.get(this);
    if (!known) statsCache.set(this, (known = new Map<string, ActorStats>()));
    let stats = known.get(ruleset.id);
    if (!stats) {
      const items = this.parent.items.filter((item) => gearOf(item).ruleset === ruleset.id);
      const gear = (type: GearType): Gear[] =>
        items.filter((item) => item.type === type).map((item) => gearOf(item).toGear());
      const block = this.block(ruleset);
      const values = Object.fromEntries(Object.keys(ruleset.fields.fencer).map((name) => [name, block[name]]));
      stats = {
        rank: this.rank,
        values,
        weapon: gear("weapon"),
        armor: gear("armor"),
        proficiency: gear("proficiency"),
        special: gear("special"),
      };
      known.set(ruleset.id, stats);
    }
    return stats;
  }
}

export function fencerOf(actor: Actor): FencerModel {
  return actor.system as FencerModel;
}

/** The change to `system` that sets these pools. */
export function poolChanges(ruleset: string, pools: Readonly<Record<string, number>>): Record<string, object> {
  return { [ruleset]: Object.fromEntries(Object.entries(pools).map(([name, value]) => [name, { value }])) };
}
