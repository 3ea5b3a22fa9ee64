import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { messageOf } from "../shared/objects.ts";
import { sourceSchema } from "../shared/protocol.ts";
import { COLLECTIONS, type World, WORLD_DOCUMENTS } from "../shared/sources.ts";

const SAVE_DELAY_MS = 500;
const worldSchema = v.object(
  Object.fromEntries(WORLD_DOCUMENTS.map((type) => [COLLECTIONS[type], v.array(sourceSchema)])),
);

/** Keeps a world in one JSON file, which is always whole. */
export class WorldFile {
  readonly path: string;
  readonly #folder: string;
  #unsaved: World | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    this.path = join(folder, "world.json");
  }

  read(): World | undefined {
    if (!existsSync(this.path)) return undefined;
    try {
      return v.parse(worldSchema, JSON.parse(readFileSync(this.path, "utf8"))) as World;
    } catch (error) {
      throw new Error(`${this.path} is not a saved world (${messageOf(error)}). Mend it, or start anew with --fresh.`);
    }
  }

  /** Moves the saved world out of the way and returns where it went. */
  setAside(): string | undefined {
    if (!existsSync(this.path)) return undefined;
    const kept = join(this.#folder, `world-${new Date().toISOString().replaceAll(":", "-")}.json`);
    renameSync(this.path, kept);
    return kept;
  }

  saveSoon(world: World): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => {
      try {
        this.flush();
      } catch (error) {
        console.error(`The world could not be saved, and will be tried again at the next change: ${messageOf(error)}`);
      }
    }, SAVE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    mkdirSync(this.#folder, { recursive: true });
    writeFileSync(`${this.path}.part`, JSON.stringify(this.#unsaved));
    renameSync(`${this.path}.part`, this.path);
    this.#unsaved = undefined;
  }
}
