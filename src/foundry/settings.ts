import { readValues, type Values } from "../core/fields.ts";
import { loadRuleset, type Ruleset, type LoadedRuleset } from "../core/ruleset.ts";
import { Refusal, say } from "../core/text.ts";
import { FORMAT } from "../referee/ledger.ts";
import { DEFAULT_RULESET, RULESETS } from "../rulesets/index.ts";
import { SYSTEM } from "./system.ts";

const ruleOptions = new Map<string, Values>();
const loadedRulesets = new Map<string, Promise<LoadedRuleset>>();

export function worldRuleset(): Ruleset {
  const id = game.settings.get(SYSTEM, "ruleset");
  return RULESETS.find((ruleset) => ruleset.id === id) ?? RULESETS[0]!;
}

export function areRuleOptionsTooNew(): boolean {
  return Number(game.settings.get(SYSTEM, "tables").saved?.format) > FORMAT;
}

export async function saveRuleOptions(ruleset: string, values: Values): Promise<void> {
  if (areRuleOptionsTooNew()) throw new Refusal(say("refusal.newerTables"));
  const stored = game.settings.get(SYSTEM, "tables");
  await game.settings.set(SYSTEM, "tables", { ...stored, saved: { format: FORMAT }, [ruleset]: values });
}

/** The world's settings for a ruleset. Only what the GM has changed is stored. */
export function ruleOptionsOf(ruleset: Ruleset): Values {
  let values = ruleOptions.get(ruleset.id);
  if (!values) {
    const stored = areRuleOptionsTooNew() ? {} : game.settings.get(SYSTEM, "tables")[ruleset.id];
    values = readValues(ruleset.fields.settings, stored);
    ruleOptions.set(ruleset.id, values);
  }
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
  const seconds = (max: number): { min: number; max: number; step: number } => ({ min: 0, max, step: 1 });
  game.settings.register(SYSTEM, "ruleset", {
    ...worded("ruleset"),
    type: String,
    choices,
    default: DEFAULT_RULESET,
    onChange,
  });
  game.settings.register(SYSTEM, "odds", { ...worded("odds"), type: Boolean, default: true, onChange });
  game.settings.register(SYSTEM, "timer", {
    ...worded("timer"),
    type: Number,
    range: seconds(120),
    default: 0,
    onChange,
  });
  game.settings.register(SYSTEM, "asideTimer", {
    ...worded("asideTimer"),
    type: Number,
    range: seconds(60),
    default: 8,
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
