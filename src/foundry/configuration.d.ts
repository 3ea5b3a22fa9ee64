import type { Values } from "../core/fields.ts";
import type { FencerModel } from "./data/fencer-model.ts";
import type { GearModel } from "./data/gear-model.ts";
import type { PossessionModel } from "./data/possession-model.ts";
import type { SkillModel } from "./data/skill-model.ts";
import type { RollPreferences } from "./fight/users.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { fencer: typeof FencerModel };
    Item: {
      weapon: typeof GearModel;
      armor: typeof GearModel;
      proficiency: typeof GearModel;
      special: typeof GearModel;
      possession: typeof PossessionModel;
      skill: typeof SkillModel;
    };
  }

  interface SettingConfig {
    "tempo-fencing.ruleset": string;
    "tempo-fencing.timer": number;
    "tempo-fencing.asideTimer": number;
    "tempo-fencing.builderPoints": number;
    "tempo-fencing.learningCosts": boolean;
    "tempo-fencing.odds": boolean;
    "tempo-fencing.upright": boolean;
    "tempo-fencing.tournament": string;
    "tempo-fencing.tables": Record<string, Values>;
  }

  interface FlagConfig {
    Actor: { "tempo-fencing": { ruleset?: string } };
    Combat: { "tempo-fencing": { ledger?: string } };
    Combatant: {
      "tempo-fencing": { pools?: Record<string, number>; paid?: number; effects?: string; sparring?: boolean };
    };
    ChatMessage: { "tempo-fencing": { card?: string; challenge?: string; groupCheck?: string; tournament?: boolean } };
    JournalEntry: { "tempo-fencing": { ruleset?: string } };
    JournalEntryPage: { "tempo-fencing": { moves?: string[] } };
    User: { "tempo-fencing": { rollPreferences?: RollPreferences } };
  }
}
