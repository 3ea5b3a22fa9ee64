import { TempoEffect } from "../../../documents/active-effect.ts";
import { TempoMessage } from "../../../documents/chat-message.ts";
import { TempoCombat, TempoCombatant } from "../../../documents/combat.ts";
import { TempoToken, TempoTokenDocument } from "../../../documents/token.ts";
import { TempoTracker } from "../../../tracker/tracker.ts";
import { coreSetting, modeSetting } from "../../../version.ts";
import { t } from "../../../words.ts";
import { type Check, expectSame, Mismatch } from "../check.ts";

/** Calls that no other check makes, since each would change the world or the screen. */
const FUNCTIONS = [
  "foundry.utils.saveDataToFile",
  "foundry.applications.api.ApplicationV2.prototype.bringToFront",
  "game.togglePause",
  "game.user.assignHotbarMacro",
  "game.items.importFromCompendium",
  "ui.sidebar.changeTab",
  "ui.sidebar.expand",
  "ui.chat.scrollBottom",
  "Scene.prototype.activate",
  "Combat.prototype.activate",
  "ChatMessage.getSpeaker",
];
const VALUES = [
  "game.scenes.current",
  "game.combats.viewed",
  "game.users.players",
  "ui.chat.isAtBottom",
  "ui.chat.popout",
];

function ownerOf(path: string): [owner: Record<string, unknown>, key: string] {
  const keys = path.split(".");
  const last = keys.pop()!;
  let owner = globalThis as Record<string, unknown>;
  for (const key of keys) owner = Object(key in owner ? owner[key] : {}) as Record<string, unknown>;
  return [owner, last];
}

function isPresent(path: string): boolean {
  const [owner, key] = ownerOf(path);
  return key in owner && (VALUES.includes(path) || typeof owner[key] === "function");
}

export const CHECKS: Check[] = [
  {
    id: "names",
    run() {
      const missing = [...FUNCTIONS, ...VALUES].filter((path) => !isPresent(path));
      if (missing.length > 0) throw new Mismatch(t("selfCheck.missing", { names: missing.join(", ") }));
    },
  },
  {
    id: "classes",
    run() {
      const classes = {
        "ActiveEffect.documentClass": TempoEffect,
        "Combat.documentClass": TempoCombat,
        "Combatant.documentClass": TempoCombatant,
        "ChatMessage.documentClass": TempoMessage,
        "Token.documentClass": TempoTokenDocument,
        "Token.objectClass": TempoToken,
        "ui.combat": TempoTracker,
      };
      for (const [path, ours] of Object.entries(classes)) {
        const [owner, key] = ownerOf(`CONFIG.${path}`);
        // A module may extend ours.
        const isOurs = owner[key] === ours || Object.prototype.isPrototypeOf.call(ours, owner[key] as object);
        expectSame(`CONFIG.${path}`, isOurs, true);
      }
    },
  },
  {
    id: "rollSettings",
    run() {
      const mode = String(coreSetting(modeSetting()));
      const isKnown = /^(public|gm|blind|self|ic)(roll)?$/.test(mode);
      expectSame(`core.${modeSetting()} = ${mode}`, isKnown, true);
      const methods = Object.values(coreSetting("diceConfiguration") ?? {});
      const odd = methods.filter((method) => method && typeof method !== "string");
      expectSame("core.diceConfiguration", odd, []);
      expectSame("User#hasPermission", typeof game.user.hasPermission("MANUAL_ROLLS"), "boolean");
    },
  },
  {
    id: "dice",
    async run() {
      const roll = await new Roll("3d6").evaluate({ allowInteractive: false });
      const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
      expectSame("Die#results", faces.filter((face) => face >= 1 && face <= 6).length, 3);
      const sum = faces.reduce((total, face) => total + face, 0);
      expectSame("Roll#total", roll.total, sum);
      expectSame("Roll.fromData", Roll.fromData(JSON.parse(JSON.stringify(roll)) as never).total, sum);
    },
  },
];
