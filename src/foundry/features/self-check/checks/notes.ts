import { fencerOf } from "../../../data/fencer-model.ts";
import { change } from "../../../documents/writes.ts";
import { pause } from "../../../pause.ts";
import { possessionOf } from "../../../sheets/gear.ts";
import { SYSTEM } from "../../../system.ts";
import { type Check, expectSame } from "../check.ts";

export const CHECKS: Check[] = [
  {
    id: "notes",
    async run(scratch) {
      const actor = await scratch.fencer();
      await change(actor, { system: { rank: "star" } });
      const sheet = await scratch.open(actor);
      await scratch.until("<prose-mirror>", () => sheet.element.querySelector("prose-mirror") !== null);
      sheet.changeTab("story", "primary");
      sheet.element.querySelector<HTMLElement>("prose-mirror button")?.click();
      const text = (): Element | null => sheet.element.querySelector("prose-mirror.active [contenteditable=true]");
      await scratch.until("<prose-mirror>, .active", () => text() !== null);
      text()!.append(Object.assign(document.createElement("p"), { textContent: SYSTEM }));
      // The editor reads a change in its text a moment later.
      await pause(100);
      await sheet.close({ animate: false });
      await scratch.until("<prose-mirror>#value", () => fencerOf(actor).description.includes(SYSTEM));
    },
  },
  {
    id: "secrets",
    async run(scratch) {
      const description = `<section class="secret" id="secret-1"><p>${SYSTEM}</p></section>`;
      const item = await scratch.create<Item>("Item", { type: "possession", system: { description } });
      const shared = await foundry.applications.ux.TextEditor.implementation.enrichHTML(description, {
        secrets: false,
      });
      expectSame("enrichHTML({ secrets: false })", shared.includes(SYSTEM), false);
      const { element } = await scratch.open(item);
      (await scratch.until("<secret-block>", () => element.querySelector<HTMLElement>("secret-block button"))).click();
      await scratch.until("<secret-block>, change", () => possessionOf(item).description.includes("revealed"));
    },
  },
];
