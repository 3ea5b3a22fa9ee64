import { SYSTEM } from "../../../system.ts";
import { paragraph, showDialog } from "../../../ui/dialog.ts";
import { t } from "../../../words.ts";
import { type Check, expectSame } from "../check.ts";

export const CHECKS: Check[] = [
  {
    id: "sheets",
    async run(scratch) {
      const actor = await scratch.fencer();
      for (const document of [actor, actor.items.contents[0]!]) {
        const { element: sheet } = await scratch.open(document);
        const what = `${document.documentName}#sheet`;
        expectSame(what, sheet.matches(".tempo"), true);
        const name = sheet.querySelector<HTMLInputElement>("input.name, input[name=name]")!;
        name.value = SYSTEM;
        name.dispatchEvent(new Event("change", { bubbles: true }));
        await scratch.until(`${what}, change`, () => document.name === SYSTEM);
      }
      expectSame("<prose-mirror>", customElements.get("prose-mirror") !== undefined, true);
    },
  },
  {
    id: "dialogs",
    async run(scratch) {
      const text = t("selfCheck.title");
      const content = `${paragraph(text)}<input name="a" data-kind="b" aria-label="c">`;
      const read = (form: HTMLFormElement): unknown => form.querySelector("input")?.dataset.kind;
      const buttons = [{ action: "ok", label: text, read }];
      const dialog = (): foundry.applications.api.ApplicationV2.Any | undefined =>
        foundry.applications.instances.get("tempo-probe");
      scratch.afterwards(() => dialog()?.close({ animate: false }));
      let answer: unknown;
      void showDialog({ id: "probe", title: "selfCheck.title", content, buttons }).then((given) => (answer = given));
      await scratch.until("DialogV2.wait", () => {
        dialog()?.element?.querySelector<HTMLElement>("button[data-action=ok]")?.click();
        return answer;
      });
      expectSame("DialogV2.wait", answer, "b");
    },
  },
  {
    id: "notifications",
    async run(scratch) {
      const text = `${t("selfCheck.title")} <&>`;
      const notice = ui.notifications.info(foundry.utils.escapeHTML(text));
      scratch.afterwards(() => ui.notifications.remove(notice));
      const shown = (): string | undefined => document.querySelector("#notifications")?.textContent ?? undefined;
      await scratch.until("ui.notifications", () => shown()?.includes(text));
    },
  },
  {
    id: "sidebar",
    async run(scratch) {
      for (const tab of [ui.actors, ui.compendium]) {
        await tab.render({ force: !tab.rendered });
        await scratch.until(`#${tab.id} .header-actions`, () => tab.element?.querySelector("[data-tempo-tool]"));
      }
    },
  },
  {
    id: "journalPage",
    async run(scratch) {
      const pages = ["a", "b"].map((name) => ({ name, type: "text", text: { content: `<p>${SYSTEM}-${name}</p>` } }));
      const journal = await scratch.create<JournalEntry>("JournalEntry", { pages });
      const window = await scratch.open(journal, { pageId: journal.pages.getName("b")!.id });
      await scratch.until("render({ pageId })", () => window.element?.textContent?.includes(`${SYSTEM}-b`));
    },
  },
  {
    id: "styles",
    run(scratch) {
      const sample = document.body.appendChild(Object.assign(document.createElement("div"), { className: "tempo" }));
      scratch.afterwards(() => sample.remove());
      expectSame("--tempo-ink", getComputedStyle(sample).getPropertyValue("--tempo-ink") !== "", true);
      expectSame("game.i18n.has", game.i18n.has("TEMPO.selfCheck.title"), true);
    },
  },
];
