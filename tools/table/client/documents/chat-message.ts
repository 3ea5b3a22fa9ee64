import type { Data } from "../../shared/objects.ts";
import { enrichHTML } from "../applications/text-editor.ts";
import type { Token } from "../canvas/token.ts";
import { h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../core/roll.ts";
import { guarded, isV14, onlyOn } from "../core/strict.ts";
import { baseFields, field, ForeignField } from "../data/document-fields.ts";
import { ArrayField, DataField, NumberField, SchemaField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument, type Operation } from "./document.ts";
import { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

type Speaker = Record<"scene" | "token" | "actor", string | null> & { alias?: string };

class RollField extends DataField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  protected override _fault(value: unknown): string | undefined {
    return (JSON.parse(value as string) as Data).evaluated ? undefined : "must be an evaluated Roll";
  }
}

function addressTo(data: Data, mode: string): Data {
  const named = (data.whisper ?? []) as string[];
  const gms = named.length > 0 ? named : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = { public: [], ic: [], gm: gms, blind: gms, self: [game.userId] }[mode];
  if (!whisper) throw new Error(`"${mode}" is not a message mode of this generation.`);
  return Object.assign(data, { whisper, blind: mode === "blind" });
}

function drawRoll({ formula, total }: Roll, shown: boolean): string {
  const parts = [
    h("div", { class: "dice-formula" }, shown ? formula : "???"),
    h("div", { class: "dice-total" }, shown ? String(total) : "?"),
  ];
  return h("div", { class: "dice-roll" }, ...parts).outerHTML;
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage" as const;
  declare author: User | null;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare content: string;
  declare flavor: string;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...baseFields(),
      type: field.text("base"),
      style: field.number(0),
      author: new ForeignField("User", () => game.userId),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      flavor: field.text(),
      content: field.text(),
      speaker: new SchemaField({ scene: field.id(), actor: field.id(), token: field.id(), alias: field.text() }),
      whisper: new ArrayField(new ForeignField("User")),
      blind: field.flag(),
      rolls: new ArrayField(new RollField()),
      sound: field.path(),
    };
  }

  static getSpeaker(
    given: { actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const placed =
      given.token ??
      (given.actor ? (given.actor.token ?? given.actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0]);
    const token = placed instanceof TokenDocument ? placed : placed?.document;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return {
      scene: (token?.parent ?? canvas.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter(({ isGM }) => isGM);
    return game.users.filter((user) => (wanted === "players" ? !user.isGM : user.name.toLowerCase() === wanted));
  }

  static applyRollMode(data: Data, mode: string): Data {
    onlyOn(13, "ChatMessage.applyRollMode");
    const chosen = mode === "roll" ? String(game.settings.get("core", "rollMode")) : mode;
    return addressTo(data, chosen.endsWith("roll") ? chosen.slice(0, -"roll".length) : `${chosen} (V14)`);
  }

  static applyMode(data: Data, mode?: string): Data {
    onlyOn(14, "ChatMessage.applyMode");
    return addressTo(data, mode ?? String(game.settings.get("core", "messageMode")));
  }

  override get _htmlPaths(): string[] {
    return ["content", "flavor"];
  }
  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? 3 : 0;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => guarded(() => Roll.fromJSON(json)) ?? []);
  }

  async renderHTML(): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const content = h("div", { class: "message-content" });
    const ownMarkup = shown && (!this.isRoll || this.content.includes("<"));
    content.innerHTML = ownMarkup
      ? await enrichHTML(this.content)
      : this.rolls.map((roll) => drawRoll(roll, shown)).join("");
    const flavor = h("span", { class: "flavor-text" });
    if (shown) flavor.innerHTML = this.flavor;
    else flavor.append(`${this.author?.name} privately rolled some dice`);
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const header = h(
      "header",
      { class: "message-header" },
      h("span", { class: "message-sender" }, shown ? this.alias : this.author?.name),
      h(
        "time",
        { class: "message-timestamp" },
        new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" }),
      ),
      game.user.isGM &&
        iconButton("trash", "Delete message", { class: "icon message-delete", onclick: () => this.delete() }),
      recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor.hasChildNodes() && flavor,
    );
    const classes = `chat-message message flexcol${recipients && " whisper"}${this.blind ? " blind" : ""}`;
    const element = h("li", { class: classes, "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this.toObject(),
      author: this.author,
      alias: this.alias,
    });
    return element;
  }

  override async _preCreate(data: Data, options: Operation): Promise<void> {
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    if (options.rollMode) onlyOn(13, "The rollMode option");
    const mode = options[isV14() ? "messageMode" : "rollMode"];
    if (typeof mode !== "string") return;
    this.updateSource(ChatMessage[isV14() ? "applyMode" : "applyRollMode"]({ whisper: this.whisper }, mode));
  }
  override _onCreate(): void {
    void ui.chat.postOne(this);
  }
  override _onUpdate(_changed: Data, options: Operation): void {
    if (options.render !== false) void ui.chat.updateMessage(this);
  }
  override _onDelete(): void {
    void ui.chat.deleteMessage(this.id ?? "");
  }
}
