import { damagedData } from "../../set-aside.ts";
import { showDialog } from "../../ui/dialog.ts";
import { redrawLive } from "../../ui/live.ts";
import { render } from "../../ui/render.ts";
import { t, words } from "../../words.ts";

/** Lists what has been set aside, and deletes what the GM picks from it. */
export async function reviewDamage(): Promise<void> {
  const items = damagedData().map(({ id, name, reason }) => ({
    id,
    name: words(typeof name === "function" ? name() : name),
    reason: words(reason),
  }));
  if (items.length === 0) return;
  const picked = await showDialog<string | undefined>({
    id: "damage",
    title: "damage.title",
    width: 460,
    content: await render("damage", { items }),
    pick: ({ dataset }) => dataset.item,
    buttons: [{ action: "cancel", label: t("damage.keep"), read: () => undefined }],
  });
  if (picked === undefined) return;
  // It may have been mended while the dialog was open.
  await damagedData()
    .find(({ id }) => id === picked)
    ?.remove();
  redrawLive();
  await reviewDamage();
}
