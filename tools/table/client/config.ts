import type { DocumentName } from "../shared/sources.ts";
import type { Enricher } from "./applications/text-editor.ts";
import type { Point } from "./canvas/canvas.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { Token } from "./canvas/token.ts";
import { meetsWall } from "./canvas/walls.ts";
import { Roll } from "./core/roll.ts";
import { strict } from "./core/strict.ts";
import type { TypeDataModel } from "./data/model.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import type { DocumentClass } from "./documents/document.ts";
import { Level } from "./documents/level.ts";
import { Scene } from "./documents/scene.ts";
import { Adventure, Folder, Item, JournalEntry, JournalEntryPage, Macro, Setting, Wall } from "./documents/simple.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Level,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument: Wall,
};

interface Typed {
  dataModels: Record<string, typeof TypeDataModel>;
}

export type Config = Record<DocumentName, { documentClass: DocumentClass }> & {
  Actor: Typed;
  Item: Typed;
  Combat: { initiative: { formula: string | null } };
  Token: { objectClass: typeof Token; rulerClass: typeof TokenRuler };
  Dice: { rolls: (typeof Roll)[] };
  ui: { chat: typeof ChatLog; combat: typeof CombatTracker };
  statusEffects: { id: string; name: string; img: string; hud?: boolean }[];
  specialStatusEffects: { DEFEATED: string };
  sounds: { dice: string };
  TextEditor: { enrichers: Enricher[] };
};

function testCollision(from: Point, to: Point): boolean {
  return meetsWall(canvas.scene!, from, to);
}

export function createConfig(): Config {
  const extras: Partial<Record<DocumentName, object>> = {
    Actor: { dataModels: {}, typeLabels: {}, trackableAttributes: {}, compendiumIndexFields: [] },
    Item: { dataModels: {}, typeLabels: {}, compendiumIndexFields: [] },
    Combat: { initiative: { formula: null, decimals: 2 } },
    Token: { objectClass: Token, rulerClass: TokenRuler },
  };
  const documents = Object.values(DOCUMENTS).map((documentClass) => {
    const name = documentClass.documentName;
    return [name, strict(`CONFIG.${name}`, { documentClass, ...extras[name] })] as const;
  });
  return strict("CONFIG", {
    ...Object.fromEntries(documents),
    Canvas: strict("CONFIG.Canvas", { polygonBackends: { move: { testCollision } } }),
    Dice: strict("CONFIG.Dice", { rolls: [Roll] }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    ui: strict("CONFIG.ui", { chat: ChatLog, combat: CombatTracker }),
    statusEffects: [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }],
    specialStatusEffects: { DEFEATED: "dead" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  }) as unknown as Config;
}
