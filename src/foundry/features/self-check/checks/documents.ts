import { DOWN } from "../../../../referee/statuses.ts";
import { change } from "../../../documents/writes.ts";
import { statusesOn } from "../../../statuses.ts";
import { assetPath, SYSTEM } from "../../../system.ts";
import { type Check, expectSame, NotTested } from "../check.ts";
import { SQUARE } from "../scratch.ts";

const MARKUP = '<div class="tempo" style="width: 40%" data-kind="a" aria-label="b">c</div>';

function attributesIn(html: string | undefined): unknown[] {
  const kept = new DOMParser().parseFromString(html ?? "", "text/html").querySelector("div");
  return [kept?.className, kept?.style.width, kept?.dataset.kind, kept?.getAttribute("aria-label")];
}

interface Movement {
  readonly origin: { x: number };
  readonly passed: { waypoints: { x: number }[] };
}

export const CHECKS: Check[] = [
  {
    id: "newFencer",
    async run(scratch) {
      const { img, prototypeToken } = await scratch.create<Actor>("Actor", { type: "fencer" });
      expectSame("Actor#img", img?.startsWith(assetPath("")), true);
      expectSame("prototypeToken.texture.src", prototypeToken.texture.src, img);
      expectSame("prototypeToken.lockRotation", prototypeToken.lockRotation, true);
    },
  },
  {
    id: "statuses",
    async run(scratch) {
      const actor = await scratch.fencer();
      const { actor: copy } = await scratch.token(await scratch.scene(), actor, { actorLink: false });
      await copy!.toggleStatusEffect(DOWN, { active: true });
      await copy!.toggleStatusEffect(DOWN, { active: true });
      expectSame("Actor#statuses", [statusesOn(copy!), statusesOn(actor)], [[DOWN], []]);
      await copy!.toggleStatusEffect(DOWN, { active: false });
      expectSame("Actor#statuses", statusesOn(copy!), []);
    },
  },
  {
    id: "storedHtml",
    async run(scratch) {
      const pages = [{ name: SYSTEM, type: "text", text: { content: MARKUP } }];
      const journal = await scratch.create<JournalEntry>("JournalEntry", { pages });
      const kept = attributesIn(journal.pages.contents[0]?.text.content ?? undefined);
      expectSame("JournalEntryPage#text", kept, attributesIn(MARKUP));
    },
  },
  {
    id: "messageUpdate",
    async run(scratch) {
      const gm = game.user.id!;
      const data = { content: SYSTEM, speaker: { alias: "a" }, whisper: [gm] };
      const message = await scratch.create<ChatMessage>("ChatMessage", data);
      await change(message, { speaker: { alias: SYSTEM }, content: "b" });
      const sender = (await message.renderHTML()).querySelector(".message-header")?.textContent;
      expectSame("ChatMessage#speaker, whisper", [sender?.includes(SYSTEM), message.whisper], [true, [gm]]);
    },
  },
  {
    id: "moveToken",
    async run(scratch) {
      const token = await scratch.token(await scratch.scene(), await scratch.fencer());
      let heard: unknown[] | undefined;
      scratch.onHook("moveToken", (moved: TokenDocument, { origin, passed }: Movement, _how: unknown, user: User) => {
        if (moved === token) heard = [origin.x, passed.waypoints.at(-1)?.x, user === game.user];
      });
      await token.update({ x: 4 * SQUARE });
      expectSame("moveToken", await scratch.until("moveToken", () => heard), [SQUARE, 4 * SQUARE, true]);
    },
  },
  {
    id: "combatants",
    disruptive: true,
    async run(scratch) {
      const [scene, actor, second] = await Promise.all([scratch.scene(), scratch.fencer(), scratch.fencer()]);
      const [token, standIn] = [await scratch.token(scene, actor), await scratch.token(scene, second, { name: "2" })];
      const [combatId, id] = [foundry.utils.randomID(), foundry.utils.randomID()];
      const combatants = [{ _id: id, sceneId: scene.id, tokenId: token.id, actorId: actor.id, hidden: true }];
      const options = { keepId: true, keepEmbeddedIds: true };
      const combat = await scratch.create<Combat>("Combat", { _id: combatId, combatants }, options);
      const combatant = combat.combatants.contents[0]!;
      expectSame("keepId, keepEmbeddedIds", [combat.id, combatant.id], [combatId, id]);
      await change(combatant, { tokenId: standIn.id, actorId: second.id });
      const now = [combatant.actor?.id, combatant.token?.id, combatant.name];
      expectSame("Combatant#actor, token, name", now, [second.id, standIn.id, standIn.name]);
    },
  },
  {
    id: "ownership",
    async run(scratch) {
      const [player] = game.users.players;
      if (!player) throw new NotTested("noPlayerUser");
      const actor = await scratch.fencer({ ownership: { default: 0, [player.id!]: 1 } });
      const has = (["LIMITED", "OWNER"] as const).map((level) => actor.testUserPermission(player, level));
      expectSame("Actor#testUserPermission", has, [true, false]);
    },
  },
  {
    id: "dragData",
    async run(scratch) {
      const item = (await scratch.fencer()).items.contents[0]!;
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
      const drop = new DragEvent("drop", { dataTransfer });
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(drop) as { uuid: string };
      expectSame("toDragData, fromUuidSync", (foundry.utils.fromUuidSync(uuid) as unknown) === item, true);
    },
  },
  {
    id: "unchangedUpdate",
    disruptive: true,
    async run(scratch) {
      const combat = await scratch.create<Combat>("Combat");
      let heard: unknown[] | undefined;
      scratch.onHook("updateCombat", (updated: Combat, changes: object, { direction }: { direction?: number }) => {
        if (updated === combat) heard = ["turn" in changes, direction];
      });
      await change(combat, { turn: combat.turn }, { diff: false, direction: 1 });
      expectSame("update({ diff: false })", heard, [true, 1]);
    },
  },
];
