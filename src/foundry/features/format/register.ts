import { formatRefusal } from "../../data/format.ts";
import { isTooNew } from "../../fight/ledger-flag.ts";
import { onHook } from "../../hooks.ts";
import { areRuleOptionsTooNew } from "../../settings.ts";
import { notify, t, words } from "../../words.ts";

function allows(document: Actor | Item, changes: { system?: Record<string, unknown> }): boolean {
  const refusal = formatRefusal(document) ?? formatRefusal(document, changes.system);
  if (refusal) notify("warn", words(refusal));
  return !refusal;
}

/** What a newer version saved is neither changed nor imported. */
export function register(): void {
  for (const hook of ["preCreateActor", "preCreateItem", "preUpdateActor", "preUpdateItem"]) onHook(hook, allows);
  Hooks.once("ready", () => {
    const documents = [...game.actors, ...game.items];
    if (documents.some((one) => formatRefusal(one)) || game.combats.some(isTooNew) || areRuleOptionsTooNew())
      ui.notifications.warn(t("refusal.newerWorld"), { permanent: true });
  });
}
