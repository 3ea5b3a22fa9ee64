import { type ActorStats, type Gear, type GearType, type Rank, RANKS } from "../../core/actor-stats.ts";
import { type Bonus, BONUSES, bonusOf } from "../../core/effects.ts";
import { choice, flag, TEXT, type Values, whole } from "../../core/fields.ts";
import { ORDER_FIELDS } from "../../core/orders.ts";
import { type PolicyName, type Ruleset, sizeOf } from "../../core/ruleset.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { effectsOn } from "../documents/active-effect.ts";
import { ruleOptionsOf, worldRuleset } from "../settings.ts";
import { gearOf } from "./gear-model.ts";
import { MONEY } from "./possession-model.ts";
import { commonSchema, type Schema, schemaOf } from "./schema.ts";
import { isSkill, skillOf } from "./skill-model.ts";

/** What a fencer has whatever the ruleset. */
export const FENCER_FIELDS = { rank: choice(...RANKS), ...ORDER_FIELDS };

export const EXPERIENCE_FIELDS = { earned: whole(0, 0, 999_999), spent: whole(0, 0, 999_999) };

/** A finished fight, as its summary told it to everyone. */
export interface PastFight {
  readonly combat: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly foes: string;
  readonly result: "won" | "lost" | "undecided";
  readonly rounds: number;
}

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
  /** A line under the name, such as "lieutenant of the Queen's Guard". */
  declare epithet: string;
  /** Shown to GMs only. */
  declare gmNotes: string;
  /** In crowns. */
  declare purse: number;
  declare experience: { earned: number; spent: number };
  /** The builder made them. */
  declare built: boolean;
  /** Names the fight after which a surgeon last saw them. */
  declare tendedAfter: string;
  /** Oldest first. */
  declare fights: PastFight[];
  /** What Active Effects add up to. Only their keys matter: the stored numbers are never read. */
  declare bonus: Record<Bonus, number>;
  declare rank: Rank;
  declare orders: "usual" | "ask" | PolicyName;
  declare spars: boolean;
  /** Remembered sub-options, such as the guard. */
  declare dials: Record<string, string>;
  /** For each of its combatants (`seat`), the stamp (`revision`) of the last outbox that it has had. The names are format 1's. */
  declare paid: { seat: string; revision: number }[];

  static override defineSchema(): Schema {
    const { ArrayField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;
    return {
      ...commonSchema(),
      ...schemaOf({ ...FENCER_FIELDS, epithet: TEXT, purse: MONEY, built: flag(), tendedAfter: TEXT }),
      gmNotes: new HTMLField({ required: true, blank: true, initial: "" }),
      experience: new SchemaField(schemaOf(EXPERIENCE_FIELDS)),
      fights: new ArrayField(
        new SchemaField({
          ...schemaOf({ combat: TEXT, foes: TEXT, result: choice("undecided", "won", "lost") }),
          time: new NumberField(),
          rounds: new NumberField(),
        }),
      ),
      bonus: new SchemaField(Object.fromEntries(BONUSES.map((name) => [name, new NumberField({ initial: 0 })]))),
      dials: new ObjectField(),
      paid: new ArrayField(new SchemaField({ seat: new StringField(), revision: new NumberField() })),
      ...Object.fromEntries(RULESETS.map((ruleset) => [ruleset.id, new SchemaField(blockSchema(ruleset))])),
    };
  }

  override prepareDerivedData(): void {
    statsCache.delete(this);
    // Pools and their stamps are read as stored. An owner could otherwise fix them with an Active Effect, and take no damage.
    const stored = this._source as Pick<FencerModel, "paid"> & Record<string, Record<string, { value: number | null }>>;
    this.paid = stored.paid;
    for (const name of BONUSES) this.bonus[name] = bonusOf(this.toStats(worldRuleset()), name);
    for (const ruleset of RULESETS) {
      for (const [name, pool] of Object.entries(ruleset.pools)) {
        const bar = this.block(ruleset)[name] as { value: number | null; max: number };
        bar.max = sizeOf(pool, this.toStats(ruleset), ruleOptionsOf(ruleset));
        bar.value = Math.max(
          pool.min,
          Math.min(bar.max, stored[ruleset.id]![name]!.value ?? (pool.startsEmpty ? 0 : bar.max)),
        );
      }
    }
  }

  /** A pool that is full is stored as untouched, so that it stays full when its maximum rises. See also `clearedBy`. */
  protected override async _preUpdate(changes: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system } = changes as { system?: Record<string, Record<string, { value?: unknown }> | undefined> };
    for (const ruleset of RULESETS) {
      const block = system?.[ruleset.id];
      if (!block) continue;
      const onlyPools = Object.keys(block).every((name) => name in ruleset.pools);
      for (const [name, { clearedBy }] of Object.entries(ruleset.pools)) {
        const isCleared = clearedBy !== undefined && Number(block[clearedBy]?.value) > 0;
        if (isCleared && this.bar(ruleset, name).value > 0) block[name] = { value: 0 };
      }
      for (const name of this.storedAsFull(ruleset)) if (!block[name]) block[name] = { value: null };
      for (const [name, { startsEmpty }] of Object.entries(ruleset.pools))
        if (onlyPools && !startsEmpty && block[name]?.value === this.bar(ruleset, name).max) block[name].value = null;
    }
  }

  /** The pools that hold their maximum as a number, as format 1 left them after healing. */
  storedAsFull(ruleset: Ruleset): string[] {
    const stored = (this._source as Record<string, Record<string, Bar>>)[ruleset.id]!;
    return Object.keys(ruleset.pools).filter(
      (name) => !ruleset.pools[name]!.startsEmpty && stored[name]!.value === this.bar(ruleset, name).max,
    );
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
      // Statistics are read as stored, so that no effect changes a rating without its name on the card.
      const stored = this._source as { rank: Rank } & Record<string, Values>;
      const block = stored[ruleset.id]!;
      const effects = effectsOn(this.parent, ruleset.id);
      const values = Object.fromEntries(Object.keys(ruleset.fields.fencer).map((name) => [name, block[name]]));
      const skills = this.parent.items.filter(isSkill).map(skillOf);
      stats = {
        rank: stored.rank,
        values,
        ...(effects.length > 0 && { effects }),
        weapon: gear("weapon"),
        armor: gear("armor"),
        proficiency: gear("proficiency"),
        special: gear("special"),
        ...(skills.length > 0 && { skills }),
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
