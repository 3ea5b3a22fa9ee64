import type { Welcome } from "../shared/protocol.ts";
import type { DocumentName } from "../shared/sources.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { ContextMenu } from "./applications/context-menu.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import { ActiveEffectConfig } from "./applications/effect-config.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/handlebars.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { ProseMirrorElement, TextEditor } from "./applications/text-editor.ts";
import { AdventureImporter, JournalEntrySheet } from "./applications/viewers.ts";
import { CanvasAnimation } from "./canvas/animation.ts";
import { Canvas } from "./canvas/canvas.ts";
import { Circle } from "./canvas/highlights.ts";
import { Graphics } from "./canvas/pixi.ts";
import { Token } from "./canvas/token.ts";
import { createConfig, DOCUMENTS } from "./config.ts";
import { AudioHelper } from "./core/audio.ts";
import { CONST } from "./core/constants.ts";
import { Hooks } from "./core/hooks.ts";
import { Die, Roll } from "./core/roll.ts";
import { strict, strictTree } from "./core/strict.ts";
import { utils } from "./core/utils.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { OPERATORS } from "./data/operators.ts";
import { ClientDocument } from "./documents/document.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Game } from "./game.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";

/** All that a system can reach. The bare globals that V13 deprecated are left out. */
export function installGlobals(welcome: Welcome): void {
  const helpers = { fromUuid, fromUuidSync, getDocumentClass: (name: DocumentName) => CONFIG[name].documentClass };
  const foundry = strictTree("foundry", {
    abstract: { DataModel, TypeDataModel, Document: ClientDocument },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { ChatLog, CombatTracker } },
      ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
    },
    audio: { AudioHelper },
    canvas: { animation: { CanvasAnimation }, placeables: { Token } },
    data: { fields: { ...fields } },
    dice: { Roll, terms: { Die } },
    documents: DOCUMENTS,
    helpers: { Hooks },
    utils: { ...utils, ...helpers },
  });
  Object.assign(globalThis, DOCUMENTS, helpers, welcome.generation >= 14 && OPERATORS, {
    foundry: Object.assign(foundry, { CONST }),
    game: strict("game", new Game(welcome)),
    canvas: strict("canvas", new Canvas()),
    ui: strict("ui", {}),
    CONFIG: createConfig(),
    CONST,
    Handlebars,
    Hooks,
    PIXI: strict("PIXI", { Circle, Graphics }),
    Roll,
  });
  customElements.define("prose-mirror", ProseMirrorElement);
  DocumentSheetConfig.registerSheet(DOCUMENTS.JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(DOCUMENTS.ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(DOCUMENTS.Adventure, "core", AdventureImporter);
}
