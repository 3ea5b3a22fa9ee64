import type { Data } from "../../shared/objects.ts";
import { COLLECTIONS, type Source, WORLD_DOCUMENTS } from "../../shared/sources.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";
import {
  baseFields,
  directoryFields,
  EmbeddedField,
  field,
  ForeignField,
  typedFields,
} from "../data/document-fields.ts";
import { isV14 } from "../core/strict.ts";
import { ArrayField, type DataField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument, type Operation } from "./document.ts";

type Schema = Record<string, DataField>;

export class Setting extends ClientDocument {
  static override documentName = "Setting" as const;
  declare key: string;
  declare value: string;

  static override defineSchema(): Schema {
    return { ...baseFields(), key: field.name(), value: field.text() };
  }
  override _onCreate(): void {
    this._onUpdate();
  }
  override _onUpdate(): void {
    const config = game.settings.settings.get(this.key);
    config?.onChange?.(game.settings.get(config.namespace, config.key));
  }
}

export class Folder extends ClientDocument {
  static override documentName = "Folder" as const;

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...listed } = directoryFields();
    return { ...listed, type: field.name(), color: field.path(), sorting: field.text("a"), description: field.text() };
  }
}

export class Item extends ClientDocument {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    const img = field.path(this.DEFAULT_ICON);
    return { ...directoryFields(), ...typedFields("Item"), img, effects: new EmbeddedField("ActiveEffect") };
  }
  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
}

export class Wall extends ClientDocument {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const blocks = {
      move: field.number(20),
      sight: field.number(20),
      light: field.number(20),
      sound: field.number(20),
    };
    const door = { dir: field.number(0), door: field.number(0), ds: field.number(0) };
    const levels = isV14() && { levels: new ArrayField(field.text()) };
    return { ...baseFields(), ...blocks, ...door, ...levels, c: new ArrayField(field.number(0)) };
  }

  override _onCreate(): void {
    canvas._drawWalls();
  }
  override _onUpdate(): void {
    canvas._drawWalls();
  }
  override _onDelete(): void {
    canvas._drawWalls();
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Schema {
    const text = new SchemaField({ content: field.text(), format: field.number(1) });
    const title = field.object({ show: true, level: 1 });
    return { ...baseFields(), name: field.name(), type: field.text("text"), sort: field.number(0), title, text };
  }
  override get _htmlPaths(): string[] {
    return ["text.content"];
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry" as const;
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

const AsyncFunction = (async () => {}).constructor as new (
  ...parts: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends ClientDocument {
  static override documentName = "Macro" as const;
  declare command: string;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, choices: ["script", "chat"], initial: "chat" });
    const img = field.path("icons/svg/dice-target.svg");
    return {
      ...directoryFields(),
      type,
      img,
      author: new ForeignField("User", () => game.userId),
      scope: field.text("global"),
      command: field.text(),
    };
  }
  async execute(scope: Data = {}): Promise<unknown> {
    const messages = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
    const speaker = messages.getSpeaker();
    if (this.type === "chat") return messages.create({ speaker, content: this.command });
    const token = canvas.tokens?.controlled[0] ?? null;
    const { character } = game.user;
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

const ADVENTURE_CONTENT = WORLD_DOCUMENTS.filter((type) => !["Setting", "User", "ChatMessage"].includes(type));

type ImportData = Record<"toCreate" | "toUpdate", Record<string, Source[]>> & { documentCount: number };
type ImportResult = Record<"created" | "updated", Record<string, ClientDocument[]>>;

export class Adventure extends ClientDocument {
  static override documentName = "Adventure" as const;
  declare description: string;

  static override defineSchema(): Schema {
    const content = ADVENTURE_CONTENT.map((type) => [COLLECTIONS[type], new ArrayField(new ObjectField())] as const);
    const appearance = { img: field.path(), caption: field.text(), description: field.text() };
    return { ...directoryFields(), ...appearance, ...Object.fromEntries(content) };
  }

  /** Sorts the content into what the world lacks, and what it has under the same id. */
  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const stored = this.toObject();
    for (const type of ADVENTURE_CONTENT) {
      for (const source of stored[COLLECTIONS[type]] as Source[]) {
        const group = game.collections.get(type)?.has(source._id) ? data.toUpdate : data.toCreate;
        (group[type] ??= []).push(source);
        data.documentCount++;
      }
    }
    return data;
  }

  /** Documents keep their ids, and an update replaces the world's document whole. */
  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    for (const type of ADVENTURE_CONTENT) {
      const [cls, fresh, known] = [CONFIG[type].documentClass, toCreate[type], toUpdate[type]];
      if (fresh) result.created[type] = await cls.createDocuments(fresh, { keepId: true });
      if (known) result.updated[type] = await cls.updateDocuments(known, { diff: false, recursive: false });
    }
    return result;
  }

  async import(options: Operation = {}): Promise<ImportResult> {
    const data = await this.prepareImport();
    if (options.dialog !== false && Object.keys(data.toUpdate).length > 0) {
      const warning = "<p>This overwrites documents that are in the world already.</p>";
      if (!(await DialogV2.confirm({ window: { title: "Import Adventure" }, content: warning })))
        return { created: {}, updated: {} };
    }
    const result = await this.importContent(data);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }
}
