import { type Data, merge, randomID, expandObject } from "../../shared/objects.ts";
import type { Source, WorldDocumentName } from "../../shared/sources.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import type { RenderOptions } from "../applications/options.ts";
import { Collection } from "../core/collection.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { ClientDocument, type Operation } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<D extends ClientDocument = ClientDocument> extends Collection<D> {
  readonly apps: ApplicationV2[] = [];
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: WorldDocumentName) {
    super();
  }

  _load(sources: Source[]): void {
    for (const source of sources) {
      try {
        this.set(source._id, new CONFIG[this.documentName].documentClass(source) as D);
      } catch (error) {
        this.invalidDocumentIds.add(source._id);
        console.error(`${this.documentName} [${source._id}] could not be loaded:`, error);
      }
    }
  }

  render(options: RenderOptions = {}): void {
    for (const app of this.apps) void app.render(options);
  }

  fromCompendium(
    document: ClientDocument | Data,
    { clearFolder = false, clearSort = true, keepId = false }: Data = {},
  ): Data {
    const data = document instanceof ClientDocument ? document.toObject() : { ...document };
    if (document instanceof ClientDocument && document.pack)
      merge(data, { _stats: { compendiumSource: document.uuid } });
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if ("ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    update: Data = {},
    options: Operation = {},
  ): Promise<D> {
    const packed = await pack.getDocument(id);
    if (!packed) throw new Error(`The pack ${pack.collection} has no document ${id}.`);
    const data = merge({ _id: randomID(), ...this.fromCompendium(packed, options) }, expandObject(update));
    return (await CONFIG[this.documentName].documentClass.create(data, options)) as D;
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter(({ isGM }) => !isGM);
  }
  /** A user, not a tab: every client of that user is the active GM. */
  get activeGM(): User | null {
    const online = this.filter(({ active, isGM }) => active && isGM);
    return online.sort((a, b) => b.role - a.role || ((a.id ?? "") > (b.id ?? "") ? 1 : -1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }
  /** Nothing is viewed without a canvas. */
  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** Those of the current scene, and those of none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }
  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }
  get viewed(): Combat | null {
    return "combat" in ui ? ui.combat.viewed : null;
  }
}
