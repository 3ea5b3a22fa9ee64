import { fencerOf } from "../../../data/fencer-model.ts";
import { change } from "../../../documents/writes.ts";
import { SYSTEM } from "../../../system.ts";
import type { Check } from "../check.ts";

export const CHECKS: Check[] = [
  {
    id: "notes",
    async run(scratch) {
      const actor = await scratch.fencer();
      await change(actor, { system: { rank: "star" } });
      const sheet = actor.sheet as unknown as foundry.applications.api.ApplicationV2;
      scratch.afterwards(() => sheet.close({ animate: false }));
      await sheet.render({ force: true });
      await scratch.until("<prose-mirror>", () => sheet.element.querySelector("prose-mirror") !== null);
      sheet.changeTab("story", "primary");
      sheet.element.querySelector<HTMLElement>("prose-mirror button")?.click();
      const text = (): Element | null => sheet.element.querySelector("prose-mirror.active [contenteditable=true]");
      await scratch.until("<prose-mirror>, .active", () => text() !== null);
      text()!.append(Object.assign(document.createElement("p"), { textContent: SYSTEM }));
      // The editor reads a change in its text a moment later.
      await new Promise((resolve) => setTimeout(resolve, 100));
      await sheet.close({ animate: false });
      await scratch.until("<prose-mirror>#value", () => fencerOf(actor).description.includes(SYSTEM));
    },
  },
];
