import type { Write } from "../../shared/protocol.ts";
import { applyChange, childrenOf } from "../../shared/sources.ts";
import { CONST } from "../core/constants.ts";
import { baseFields, field } from "../data/document-fields.ts";
import type { DataField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant" as const;
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Record<string, DataField> {
    const links = { actorId: field.id(), tokenId: field.id(), sceneId: field.id() };
    const state = { initiative: field.number(null), hidden: field.flag(), defeated: field.flag() };
    return { ...baseFields(), ...links, ...state, type: field.text("base"), name: field.text(), img: field.path() };
  }

  /** When the order changes, the turn follows whoever had it, unless the write says otherwise. */
  static override _preWrite({ action, data, options }: Write, parent: ClientDocument | null): void {
    const combat = parent as Combat;
    const current = combat.combatant?.id;
    if (!current || "combatTurn" in options) return;
    const source = combat.toObject();
    const isGone = (id: string): boolean => data.some(({ _id }) => _id === id);
    if (action === "delete") source.combatants = childrenOf(source, "Combatant").filter(({ _id }) => !isGone(_id));
    else applyChange("Combat", source, { combatants: data });
    const { turns } = new CONFIG.Combat.documentClass(source) as Combat;
    const turn = turns.findIndex(({ id }) => id === current);
    options.combatTurn = turn >= 0 ? turn : Math.max(0, Math.min(combat.turn ?? 0, turns.length - 1));
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }
}
