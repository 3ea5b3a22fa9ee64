import { deepClone, getProperty, setProperty } from "../../shared/objects.ts";
import type { PackMetadata, PackSummary } from "../../shared/protocol.ts";
import type { DocumentName, Source } from "../../shared/sources.ts";
import { Collection } from "../core/collection.ts";
import { ask } from "../core/connection.ts";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../core/constants.ts";
import { Compendium } from "../sidebar/compendium.ts";
import type { ClientDocument } from "./document.ts";
import type { User } from "./user.ts";

/** A locked pack. Its index holds few fields until more are asked for, and documents come from the server. */
export class CompendiumCollection extends Collection<ClientDocument> {
  readonly collection: string;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<Source>();
  readonly folders = new Collection<Source>();
  readonly locked = true;
  #window: Compendium | undefined;

  constructor({ metadata, index, folders }: PackSummary, systemId: string) {
    super();
    this.collection = `${systemId}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName: systemId, packageType: "system" };
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const folder of folders) this.folders.set(folder._id, { ...folder, id: folder._id });
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }
  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP_LEVELS.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" })
      .filter(([role]) => user.role >= USER_ROLES[role as keyof typeof USER_ROLES])
      .map(([, level]) => OWNERSHIP_LEVELS[level as keyof typeof OWNERSHIP_LEVELS]);
    return Math.max(0, ...granted);
  }

  #fetch(id?: string): Promise<Source[]> {
    return ask({ kind: "pack", name: this.metadata.name, id });
  }

  #keep(source: Source): ClientDocument {
    const document =
      this.get(source._id) ?? new CONFIG[this.documentName].documentClass(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of fields.length > 0 ? await this.#fetch() : []) {
      const entry = this.index.get(source._id) as Source;
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.#fetch(id)).map((source) => this.#keep(source))[0];
  }

  /** The query matches stored values by path; a path that ends in `__in` takes a list. */
  async getDocuments(query: Record<string, unknown> = {}): Promise<ClientDocument[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([path, wanted]) =>
        (path.endsWith("__in") ? (wanted as unknown[]) : [wanted]).includes(
          getProperty(source, path.replace(/__in$/, "")),
        ),
      );
    return (await this.#fetch()).filter(matches).map((source) => this.#keep(source));
  }

  render(force: boolean | { force?: boolean } = false): void {
    void (this.#window ??= new Compendium({ id: `compendium-${this.metadata.name}`, collection: this })).render(force);
  }
}
