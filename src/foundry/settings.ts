import * as v from "valibot";
import type { Values } from "../core/fields.ts";
import { loadRuleset, type Ruleset, type LoadedRuleset } from "../core/ruleset.ts";
import { Refusal, say } from "../core/text.ts";
import { FORMAT } from "../referee/ledger.ts";
import { DEFAULT_RULESET, rulesetNamed, RULESETS } from "../rulesets/index.ts";
import { rulesetId } from "../stored/common.ts";
import { anyObject, readData, type Schema } from "../stored/read.ts";
import { readRuleOptions } from "../stored/rule-options.ts";
import { readChecked, setAside, settingStorage, type Storage } from "./set-aside.ts";
import { SYSTEM } from "./system.ts";

const ruleOptions = new Map<string, Values>();
const loadedRulesets = new Map<string, Promise<LoadedRuleset>>();

const USUAL_POINTS = 25;
export const MOST_POINTS = 80;

const DEFAULTS = {
  ruleset: DEFAULT_RULESET,
  odds: true,
  upright: true,
  timer: 0,
  asideTimer: 8,
  builderPoints: USUAL_POINTS,
  learningCosts: true,
  tables: {} as Values,
};
type Settings = typeof DEFAULTS;

const seconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const SCHEMAS: { readonly [K in keyof Settings]: Schema<Settings[K]> } = {
  ruleset: rulesetId,
  odds: v.boolean(),
  upright: v.boolean(),
  timer: seconds,
  asideTimer: seconds,
  builderPoints: v.pipe(v.number(), v.finite(), v.minValue(0)),
  learningCosts: v.boolean(),
  tables: anyObject<Values>(),
};

function soundSetting<K extends keyof Settings>(key: K): Settings[K] | undefined {
  return readChecked(settingStorage(key, DEFAULTS[key]), SCHEMAS[key]);
}

/** A world setting, or its default while it is damaged. */
export function worldSetting<K extends keyof Settings>(key: K): Settings[K] {
  return soundSetting(key) ?? DEFAULTS[key];
}

export function worldRuleset(): Ruleset {
  return rulesetNamed(worldSetting("ruleset"));
}

export function areRuleOptionsTooNew(): boolean {
  return Number((worldSetting("tables").saved as Values | undefined)?.format) > FORMAT;
}

export async function saveRuleOptions(ruleset: string, values: Values): Promise<void> {
  if (areRuleOptionsTooNew()) throw new Refusal(say("refusal.newerTables"));
  const stored = soundSetting("tables");
  if (!stored) throw new Refusal(say("damage.refusal.options"));
  await game.settings.set(SYSTEM, "tables", { ...stored, saved: { format: FORMAT }, [ruleset]: values } as never);
}

/** Leaves the ruleset's other options as they are stored, damaged or not. */
export function changeRuleOptions(ruleset: string, changes: Values): Promise<void> {
  const { value, damage } = readData(anyObject<Values>(), worldSetting("tables")[ruleset] ?? {});
  if (damage) throw new Refusal(say("damage.refusal.options"));
  return saveRuleOptions(ruleset, { ...value, ...changes });
}

/** With no `option`, all of the ruleset's. */
function optionStorage(ruleset: string, option: string): Storage {
  const all = (): Values => worldSetting("tables")[ruleset] as Values;
  const others = (): Values => Object.fromEntries(Object.entries(all()).filter(([name]) => name !== option));
  return {
    id: `tables ${ruleset} ${option}`,
    name: say(option ? "damage.option" : "damage.options", { ruleset: say(`${ruleset}.name`), option }),
    read: () => (option ? all()[option] : all()),
    remove: () => saveRuleOptions(ruleset, option ? others() : {}),
  };
}

/** The world's settings for a ruleset. Only what the GM has changed is stored. */
export function ruleOptionsOf({ id, fields }: Ruleset): Values {
  const known = ruleOptions.get(id);
  if (known) return known;
  const { values, damage } = readRuleOptions(fields.settings, areRuleOptionsTooNew() ? {} : worldSetting("tables")[id]);
  for (const [option, reason] of damage) setAside(optionStorage(id, option), reason);
  ruleOptions.set(id, values);
  return values;
}

export function loadWorldRuleset(ruleset: Ruleset): Promise<LoadedRuleset> {
  let loadedRuleset = loadedRulesets.get(ruleset.id);
  if (!loadedRuleset) {
    loadedRulesets.set(ruleset.id, (loadedRuleset = loadRuleset(ruleset, ruleOptionsOf(ruleset))));
    // The rules come over the network, so a failure must not be kept.
    loadedRuleset.catch(() => loadedRulesets.delete(ruleset.id));
  }
  return loadedRuleset;
}

function worded(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `TEMPO.setting.${key}.name`, hint: `TEMPO.setting.${key}.hint`, scope: "world", config: true };
}

export function registerSettings(onChange: () => void): void {
  const choices = Object.fromEntries(RULESETS.map(({ id }) => [id, `TEMPO.${id}.name`]));
  const upTo = (max: number): { min: number; max: number; step: number } => ({ min: 0, max, step: 1 });
  game.settings.register(SYSTEM, "ruleset", {
    ...worded("ruleset"),
    type: String,
    choices,
    default: DEFAULTS.ruleset,
    onChange,
  });
  game.settings.register(SYSTEM, "odds", { ...worded("odds"), type: Boolean, default: DEFAULTS.odds, onChange });
  game.settings.register(SYSTEM, "upright", {
    ...worded("upright"),
    type: Boolean,
    default: DEFAULTS.upright,
    requiresReload: true,
  });
  game.settings.register(SYSTEM, "timer", {
    ...worded("timer"),
    type: Number,
    range: upTo(120),
    default: DEFAULTS.timer,
    onChange,
  });
  game.settings.register(SYSTEM, "asideTimer", {
    ...worded("asideTimer"),
    type: Number,
    range: upTo(60),
    default: DEFAULTS.asideTimer,
    onChange,
  });
  game.settings.register(SYSTEM, "builderPoints", {
    ...worded("builderPoints"),
    type: Number,
    range: upTo(MOST_POINTS),
    default: DEFAULTS.builderPoints,
    onChange,
  });
  game.settings.register(SYSTEM, "learningCosts", {
    ...worded("learningCosts"),
    type: Boolean,
    default: DEFAULTS.learningCosts,
    onChange,
  });
  game.settings.register(SYSTEM, "tables", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      ruleOptions.clear();
      loadedRulesets.clear();
      onChange();
    },
  });
}
