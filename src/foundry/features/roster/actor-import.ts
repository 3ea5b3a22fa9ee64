import type { Entry } from "../../../features/roster/read.ts";
import { actorData, type WorldCatalogue } from "./catalogue.ts";

/** Few enough for one message to the server, and for the page to answer between two. */
const BATCH = 100;

async function folderNamed(name: string): Promise<string | null> {
  if (!name) return null;
  const folder =
    game.folders.find((one) => one.type === "Actor" && one.name === name) ??
    (await Folder.create({ type: "Actor", name }));
  return folder?.id ?? null;
}

/** Adds a roster's fencers to the world. Each has its id from the start, so trying again never doubles one. */
export class ActorImport {
  readonly #catalogue: WorldCatalogue;
  readonly #entries: readonly (Entry & { readonly id: string })[];

  constructor(catalogue: WorldCatalogue, entries: readonly Entry[]) {
    this.#catalogue = catalogue;
    this.#entries = entries.map((entry) => ({ ...entry, id: foundry.utils.randomID() }));
  }

  /** Asks the world, since Foundry skips a document that a module refuses without failing the write. */
  get added(): Entry[] {
    return this.#entries.filter(({ id }) => game.actors.has(id));
  }

  get left(): (Entry & { readonly id: string })[] {
    return this.#entries.filter(({ id }) => !game.actors.has(id));
  }

  /** Stops at the first write that fails, whose reason core shows. */
  async run(folderName: string, progress: () => void): Promise<void> {
    const { left } = this;
    try {
      const folder = await folderNamed(folderName);
      for (let from = 0; from < left.length; from += BATCH) {
        const batch = left.slice(from, from + BATCH);
        const data = batch.map(({ id, draft }) => ({ ...actorData(this.#catalogue, draft), _id: id, folder }));
        // Every client would otherwise redraw its list of actors after each batch.
        await Actor.createDocuments(data as never[], { keepId: true, render: from + BATCH >= left.length });
        progress();
      }
    } catch (error) {
      console.warn(error);
    }
    if (this.left.length > 0) void ui.actors.render();
  }
}
