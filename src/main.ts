import { GEAR_TYPES } from "./core/actor-stats.ts";
import { registerApi } from "./foundry/api.ts";
import { registerCardMenu } from "./foundry/card/card-menu.ts";
import { FencerModel } from "./foundry/data/fencer-model.ts";
import { gearModelFor } from "./foundry/data/gear-model.ts";
import { PossessionModel } from "./foundry/data/possession-model.ts";
import { TempoEffect } from "./foundry/documents/active-effect.ts";
import { SkillModel } from "./foundry/data/skill-model.ts";
import { TempoMessage } from "./foundry/documents/chat-message.ts";
import { TempoCombat, TempoCombatant } from "./foundry/documents/combat.ts";
import { registerDefaults } from "./foundry/documents/defaults.ts";
import { TempoToken, TempoTokenDocument } from "./foundry/documents/token.ts";
import { connect } from "./foundry/fight/connection.ts";
import { publishRollPreferences } from "./foundry/fight/users.ts";
import { watchHandEdits } from "./foundry/fight/hand-edits.ts";
import { fightsChanged, settingsChanged, watchFights } from "./foundry/fight/watch.ts";
import { registerHotbar } from "./foundry/hotbar.ts";
import { registerModuleHooks } from "./foundry/module-hooks.ts";
import { onUse } from "./foundry/on-use.ts";
import { hearProposals } from "./foundry/play/propose.ts";
import { registerKeys } from "./foundry/prompt/keys.ts";
import { showPromptBar } from "./foundry/prompt/prompt-bar.ts";
import { registerSettings } from "./foundry/settings.ts";
import { FencerSheet } from "./foundry/sheets/fencer-sheet.ts";
import { GearSheet } from "./foundry/sheets/gear-sheet.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { SYSTEM } from "./foundry/system.ts";
import { TempoTracker } from "./foundry/tracker/tracker.ts";
import { keepFocus } from "./foundry/ui/focus.ts";
import { keepKeys } from "./foundry/ui/keyboard.ts";
import { onDrawn } from "./foundry/ui/live.ts";
import { addSettingsMenu } from "./foundry/ui/settings-menu.ts";
import { RULESETS } from "./rulesets/index.ts";

// Each feature's `register.ts` is small, and loads the rest when it is first used.
const features = import.meta.glob<() => void>("./foundry/features/*/register.ts", { eager: true, import: "register" });
const loadOdds = onUse(() => import("./foundry/prompt/odds.ts"));

Hooks.once("init", () => {
  registerSettings(settingsChanged);
  const menu = {
    name: "TEMPO.setting.tables.name",
    label: "TEMPO.setting.tables.label",
    hint: "TEMPO.setting.tables.hint",
    icon: "fa-solid fa-table",
  };
  addSettingsMenu("tablesMenu", menu, async () =>
    new (await import("./foundry/sheets/rule-options-window.ts")).RuleOptionsWindow().open(),
  );

  CONFIG.Actor.dataModels.fencer = FencerModel;
  for (const type of GEAR_TYPES) CONFIG.Item.dataModels[type] = gearModelFor(type);
  CONFIG.Item.dataModels.possession = PossessionModel;
  CONFIG.Item.dataModels.skill = SkillModel;
  const bar = RULESETS.flatMap(({ id, pools }) => Object.keys(pools).map((pool) => `${id}.${pool}`));
  CONFIG.Actor.trackableAttributes = { fencer: { bar, value: [] } };
  CONFIG.ActiveEffect.documentClass = TempoEffect as never;
  CONFIG.Combat.documentClass = TempoCombat;
  CONFIG.Combatant.documentClass = TempoCombatant;
  CONFIG.ChatMessage.documentClass = TempoMessage;
  CONFIG.Token.documentClass = TempoTokenDocument;
  CONFIG.Token.objectClass = TempoToken;
  CONFIG.ui.combat = TempoTracker;

  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, FencerSheet as never, {
    types: ["fencer"],
    label: "TEMPO.sheet.fencer",
    makeDefault: true,
  });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, GearSheet as never, {
    types: [...GEAR_TYPES, "possession", "skill"],
    label: "TEMPO.sheet.item",
    makeDefault: true,
  });

  registerStatuses();
  registerDefaults();
  registerKeys();
  keepKeys();
  keepFocus();
  registerHotbar();
  registerCardMenu();
  registerApi();
  registerModuleHooks();
  watchFights();
  watchHandEdits();
  hearProposals();
  onDrawn((root) => {
    if (root.querySelector(".tempo-odds")) void loadOdds().then(({ fillOdds }) => fillOdds(root));
  });
  for (const register of Object.values(features)) register();
});

const PRELOAD_AFTER_MS = 3000;

Hooks.once("ready", () => {
  connect();
  fightsChanged();
  void publishRollPreferences();
  void showPromptBar();
  // A fault here costs nothing: the sheet loads the same files when it opens, and reports it then.
  const preload = (): Promise<void> => import("./foundry/sheets/preload.ts").then((one) => one.preloadSheets());
  setTimeout(() => void preload().catch(() => undefined), PRELOAD_AFTER_MS);
});
