import { BUILDS, type Manifest, type Welcome } from "../shared/protocol.ts";
import { COLLECTIONS, WORLD_DOCUMENTS } from "../shared/sources.ts";
import { AudioHelper } from "./core/audio.ts";
import { Collection } from "./core/collection.ts";
import { ask } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { Localization } from "./core/i18n.ts";
import { ClientKeybindings } from "./core/keybindings.ts";
import { ClientSettings } from "./core/settings.ts";
import { socket } from "./core/socket.ts";
import { strict } from "./core/strict.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { CombatEncounters, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import type { Combat } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import type { Folder, Item, JournalEntry, Macro, Setting } from "./documents/simple.ts";
import type { User } from "./documents/user.ts";

export class Game {
  // None of these exist until after the `init` hook, so reading one too early throws.
  declare user: User;
  declare users: Users;
  declare folders: WorldCollection<Folder>;
  declare actors: WorldCollection<Actor>;
  declare items: WorldCollection<Item>;
  declare scenes: Scenes;
  declare combats: CombatEncounters;
  declare journal: WorldCollection<JournalEntry>;
  declare macros: WorldCollection<Macro>;
  declare messages: WorldCollection<ChatMessage>;

  collections = new Map<string, WorldCollection>();
  packs = new Collection<CompendiumCollection>();
  modules = new Collection<{ id: string; active: boolean }>();
  settings = strict("game.settings", new ClientSettings());
  keybindings = strict("game.keybindings", new ClientKeybindings());
  i18n = strict("game.i18n", new Localization());
  audio = strict("game.audio", new AudioHelper());
  socket = socket;
  world = strict("game.world", { id: "practice-table", title: "Practice table" });
  ready = false;
  dice3d: unknown;
  system: Manifest;
  userId: string;
  paused: boolean;
  release: { generation: number; build: number };
  version: string;

  constructor({ manifest, userId, paused, generation, world }: Welcome) {
    this.system = manifest;
    this.userId = userId;
    this.paused = paused;
    this.release = strict("game.release", { generation, build: BUILDS[generation] });
    this.version = `${generation}.${BUILDS[generation]}`;
    this.settings._stored = () => world.settings as Partial<Setting>[];
  }

  get combat(): Combat | null {
    return this.combats.viewed;
  }

  togglePause(paused = !this.paused, { broadcast = false, userId = this.userId } = {}): boolean {
    this.paused = paused;
    if (broadcast && this.user.isGM) void ask({ kind: "pause", paused });
    void ui.nav.render();
    Hooks.callAll("pauseGame", paused, { broadcast, userId });
    return paused;
  }

  _loadDocuments({ world, packs, online }: Welcome): void {
    const special: Record<string, typeof WorldCollection<never>> = {
      User: Users,
      Scene: Scenes,
      Combat: CombatEncounters,
    } as never;
    for (const type of WORLD_DOCUMENTS) {
      const collection = new (special[type] ?? WorldCollection)(type) as WorldCollection;
      this.collections.set(type, collection);
      if (type !== "Setting") Object.assign(this, { [COLLECTIONS[type]]: collection });
    }
    for (const summary of packs) {
      const pack = new CompendiumCollection(summary, this.system.id);
      this.packs.set(pack.collection, pack);
    }
    for (const type of WORLD_DOCUMENTS) {
      this.collections.get(type)?._load(world[COLLECTIONS[type]]);
      if (type === "User") this.user = this.users.get(this.userId) as User;
    }
    this.settings._stored = () => this.collections.get("Setting") as WorldCollection<Setting>;
    for (const user of this.users) user.active = online.includes(user.id ?? "");
  }
}
