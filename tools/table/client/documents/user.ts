import type { Data } from "../../shared/objects.ts";
import { isGM } from "../../shared/sources.ts";
import type { Token } from "../canvas/token.ts";
import { isV14 } from "../core/strict.ts";
import { baseFields, field, ForeignField } from "../data/document-fields.ts";
import type { DataField } from "../data/fields.ts";
import { OPERATORS } from "../data/operators.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import type { Macro } from "./simple.ts";

const HOTBAR_SLOTS = 50;

export class User extends ClientDocument {
  static override documentName = "User" as const;
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = false;
  targets = new Set<Token>();

  static override defineSchema(): Record<string, DataField> {
    const appearance = { name: field.name(), color: field.text("#888888"), avatar: field.path() };
    return {
      ...baseFields(),
      ...appearance,
      role: field.number(1),
      character: new ForeignField("Actor"),
      hotbar: field.object(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  /** The table takes the others to be on the active scene. */
  get viewedScene(): string | null {
    return (this.isSelf ? canvas.scene : this.active ? game.scenes.active : null)?.id ?? null;
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasPermission(permission: string): boolean {
    const roles = (game.settings.get("core", "permissions") as Record<string, number[]>)[permission];
    if (!roles) throw new Error(`The practice table does not know the permission ${permission}.`);
    return roles.includes(this.role);
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? 3 : 0;
  }

  async assignHotbarMacro(
    macro: Macro | null,
    given: number | string | null,
    { fromSlot }: Data = {},
  ): Promise<this | undefined> {
    const free = Array.from({ length: HOTBAR_SLOTS }, (_, i) => i + 1).find((slot) => !this.hotbar[slot]);
    const slot = Number(given ?? free);
    if (!(slot >= 1 && slot <= HOTBAR_SLOTS)) throw new Error("Invalid Hotbar slot requested");
    const hotbar = { ...this.hotbar };
    delete hotbar[Number(fromSlot)];
    if (macro?.id) hotbar[slot] = macro.id;
    else delete hotbar[slot];
    return this.update(isV14() ? { hotbar: OPERATORS._replace(hotbar) } : { "==hotbar": hotbar });
  }
}
