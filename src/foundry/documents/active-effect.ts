import { type Bonus, BONUSES, type Duration, DURATIONS, type Effect, LARGEST_BONUS } from "../../core/effects.ts";
import { iconOf } from "../../core/ready-effects.ts";
import { say, type Text } from "../../core/text.ts";
import { SYSTEM, iconPath } from "../system.ts";
import { changesOf, type EffectChange, roundsOf } from "../version.ts";

export const BONUS_PATH = "system.bonus.";

/** A macro may have written anything here. */
interface EffectFlags {
  /** Only on an effect that the system has given. */
  readonly id?: string;
  /** The language key of `name`. It lapses if the effect is renamed. */
  readonly key?: string;
  readonly name?: string;
  readonly lasts?: Duration;
  /** The rounds that it has left, once they have begun to count. */
  readonly rounds?: number | null;
}

/** What each kind of change makes of a bonus, which starts at 0. */
const KINDS = new Map<string, (value: number) => number>([
  ["add", (value) => value],
  ["subtract", (value) => -value],
  ["override", (value) => value],
  ["upgrade", (value) => Math.max(0, value)],
  ["downgrade", (value) => Math.min(0, value)],
]);

function bonusNamed(key: string): Bonus | undefined {
  return BONUSES.find((bonus) => key === BONUS_PATH + bonus);
}

/** Why a change does nothing. Keys outside the actor's `system` are for modules, and not ours to judge. */
export function faultOf({ key, kind, value }: EffectChange): Text | undefined {
  if (!/^(system|bonus)\b/.test(key) && !BONUSES.includes(key as Bonus)) return undefined;
  if (!bonusNamed(key))
    return say("effects.fault.key", { key, known: BONUSES.map((bonus) => BONUS_PATH + bonus).join(", ") });
  if (!KINDS.has(kind)) return say("effects.fault.kind", { key });
  const isWhole = /^\s*[+-]?\d+\s*$/.test(value) && Math.abs(Number(value)) <= LARGEST_BONUS;
  return isWhole ? undefined : say("effects.fault.value", { key, value, most: LARGEST_BONUS });
}

function bonusesOf(document: ActiveEffect): Effect["bonus"] {
  const bonuses: Partial<Record<Bonus, number>> = {};
  for (const change of changesOf(document)) {
    const bonus = bonusNamed(change.key);
    if (bonus && !faultOf(change))
      bonuses[bonus] = (bonuses[bonus] ?? 0) + KINDS.get(change.kind)!(Number(change.value));
  }
  return bonuses;
}

function hasBonuses(document: ActiveEffect): boolean {
  return Object.keys(bonusesOf(document)).length > 0;
}

function effectFlagsOf({ flags }: ActiveEffect): EffectFlags {
  return (flags as Record<string, EffectFlags | undefined>)[SYSTEM] ?? {};
}

/** An Active Effect as the rules see it. */
export function effectOf(document: ActiveEffect): Effect {
  const { name, parent } = document;
  const flags = effectFlagsOf(document);
  const rounds = [flags.rounds, roundsOf(document)].find((count) => Number.isInteger(count) && count! > 0) ?? undefined;
  const lasts = DURATIONS.find((one) => one === flags.lasts) ?? (rounds ? "rounds" : "removed");
  const ownId = typeof flags.id === "string" ? flags.id : document.id!;
  return {
    name,
    key: flags.name === name && typeof flags.key === "string" ? flags.key : undefined,
    bonus: bonusesOf(document),
    lasts,
    rounds: lasts === "rounds" ? (rounds ?? 1) : undefined,
    id: parent?.documentName === "Item" ? `${parent.id}.${document.id}` : ownId,
  };
}

function gearBehind({ parent }: ActiveEffect): { readonly carry?: string; readonly ruleset?: string } {
  return parent?.documentName === "Item" ? (parent.system as object) : {};
}

/** Those in force under a ruleset. An item's effects count only under the ruleset that it belongs to. */
export function effectsOn(actor: Actor, ruleset: string): Effect[] {
  return [...actor.allApplicableEffects()]
    .filter(
      (document) => document.active && (gearBehind(document).ruleset ?? ruleset) === ruleset && hasBonuses(document),
    )
    .map(effectOf);
}

export class TempoEffect extends foundry.documents.ActiveEffect {
  /** A macro may give no picture, and the token needs one. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (!this.img && hasBonuses(this)) this.img = iconPath(iconOf({ bonus: bonusesOf(this) }));
  }

  /** A weapon or armour that is stowed gives nothing. */
  override get isSuppressed(): boolean {
    const isCarried = ["weapon", "armor"].includes(this.parent?.type ?? "");
    return (isCarried && gearBehind(this).carry === "stowed") || super.isSuppressed;
  }

  /** Core draws only temporary effects on a token, and does not know our durations. */
  override get isTemporary(): boolean {
    return hasBonuses(this) || super.isTemporary;
  }

  /** V14 switches temporary effects off by its own count. It is left only those that last some time other than rounds. */
  get isExpiryTrackable(): boolean {
    if (hasBonuses(this) && (!super.isTemporary || roundsOf(this))) return false;
    return Reflect.get(foundry.documents.ActiveEffect.prototype, "isExpiryTrackable", this) === true;
  }
}
