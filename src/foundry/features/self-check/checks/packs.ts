import { SYSTEM } from "../../../system.ts";
import { firstLevel, pictureOf } from "../../../version.ts";
import { restoreMap } from "../../welcome/adventure.ts";
import { type Check, expectSame } from "../check.ts";
import { SCRATCH_FLAGS } from "../leftovers.ts";

interface PackedScene {
  readonly flags: { [SYSTEM]: { scene: string } };
  readonly tokens: readonly unknown[];
}

export const CHECKS: Check[] = [
  {
    id: "packs",
    async run() {
      for (const { name } of game.system.packs) {
        const pack = game.packs.get(`${SYSTEM}.${name}`);
        const documents = (await pack?.getDocuments()) ?? [];
        expectSame(`${name}.getDocuments`, documents.length, pack?.index.size || ">0");
        const { uuid } = documents[0]!;
        const link = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`@UUID[${uuid}]`);
        expectSame(`enrichHTML(${uuid})`, link.includes("content-link") && !link.includes("broken"), true);
      }
    },
  },
  {
    id: "adventure",
    async run() {
      const [adventure] = (await game.packs.get(`${SYSTEM}.adventure`)!.getDocuments()) as Adventure[];
      const { toCreate, toUpdate } = await adventure!.prepareImport({});
      const [packed] = [...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])] as unknown as PackedScene[];
      expectSame("Adventure#prepareImport", Boolean(packed), true);
      // A copy under a new id, so that a sample scene in the world is left alone.
      const _id = foundry.utils.randomID();
      const copy = { ...packed, _id, folder: null, navigation: false, flags: SCRATCH_FLAGS };
      await adventure!.importContent({ toCreate: { Scene: [copy as never] }, toUpdate: {}, documentCount: 1 });
      const scene = game.scenes.get(_id);
      expectSame("Adventure#importContent", scene?.tokens.size, packed!.tokens.length);
      await restoreMap(scene!, packed!.flags[SYSTEM].scene);
      expectSame("background.src", pictureOf(scene!)?.includes(`${SYSTEM}/assets/maps/`), true);
      const level = firstLevel(scene!)?.id;
      for (const token of level ? scene!.tokens : [])
        expectSame("TokenDocument#level", (token as { level?: string }).level, level);
    },
  },
];
