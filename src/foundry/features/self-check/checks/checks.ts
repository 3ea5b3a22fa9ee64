import { dueIn } from "../../../../features/checks/group-check.ts";
import { requestFromHandler } from "../../../fight/connection.ts";
import { loadWorldRuleset, worldRuleset } from "../../../settings.ts";
import { SYSTEM } from "../../../system.ts";
import { groupCheckFor, groupCheckOn, messageOf } from "../../checks/group-flag.ts";
import { HANDLER } from "../../checks/register.ts";
import { type Check, expectSame } from "../check.ts";

export const CHECKS: Check[] = [
  {
    id: "links",
    async run(scratch) {
      const page = Object.assign(document.createElement("div"), { hidden: true });
      page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/check agility]]</p>");
      const link = page.querySelector<HTMLElement>("a.tempo-link");
      expectSame("CONFIG.TextEditor.enrichers", link?.dataset.words, "agility");
      document.body.append(page);
      scratch.afterwards(() => page.remove());
      await scratch.until("enrichers, onRender", () => link!.onclick !== null);
    },
  },
  {
    id: "groupCheck",
    async run(scratch) {
      const rollers = [{ person: await scratch.fencer(), check: { attribute: "agility" } }];
      const group = groupCheckFor(await loadWorldRuleset(worldRuleset()), { rollers });
      const message = (await ChatMessage.create({ ...messageOf(group), whisper: [game.user.id!] }))!;
      scratch.afterwards(() => message.delete());
      const content = (await message.renderHTML()).querySelector(".message-content")!;
      await scratch.until("renderChatMessageHTML", () => content.querySelector("[data-action=rollCheck]"));
      await requestFromHandler(HANDLER, { card: message.id, roller: 0, round: 0, total: 10 });
      await scratch.until(`ChatMessage#flags.${SYSTEM}`, () => dueIn(groupCheckOn(message)!).length === 0);
    },
  },
];
