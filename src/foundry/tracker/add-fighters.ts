import { readValue, whole } from "../../core/fields.ts";
import { Refusal, say } from "../../core/text.ts";
import { lastNumber } from "../../features/roster/numbering.ts";
import { MOST_FIGHTERS } from "../../referee/requests.ts";
import { isLoot } from "../features/item-piles/module.ts";
import { selectedTokens } from "../play/token-of.ts";
import { showDialog } from "../ui/dialog.ts";
import { render } from "../ui/render.ts";
import { t } from "../words.ts";

export async function newCombat(data: Combat.CreateData = {}): Promise<Combat> {
  const combat = await Combat.create(data, { keepId: true, keepEmbeddedIds: true });
  if (!combat) throw new Refusal(say("refusal.noCombat"));
  // Trackers turn to a combat when it becomes active, and not when it is made so.
  await combat.activate();
  return combat;
}

/**
 * A token or a linked actor joins once. An unlinked actor joins as a new, numbered extra each time it is listed,
 * called `stem` if that is given.
 */
export async function addToCombat(
  combat: Combat,
  fighters: readonly (Actor | TokenDocument)[],
  stem?: string,
): Promise<void> {
  const joined: Combatant.CreateData[] = [];
  const everyone = (): Pick<Combatant.CreateData, "name" | "actorId">[] => [...combat.combatants, ...joined];
  const numbered = (called: string): string =>
    `${called} ${
      lastNumber(
        called,
        everyone().map(({ name }) => name),
      ) + 1
    }`;
  for (const fighter of fighters) {
    if (fighter instanceof TokenDocument) {
      if (combat.combatants.some(({ token }) => token === fighter)) continue;
      joined.push({
        tokenId: fighter.id,
        sceneId: fighter.parent?.id,
        actorId: fighter.actorId,
        hidden: fighter.hidden,
      });
    } else if (!fighter.prototypeToken.actorLink)
      joined.push({ actorId: fighter.id, name: numbered(stem ?? fighter.name) });
    else if (everyone().every(({ actorId }) => actorId !== fighter.id)) joined.push({ actorId: fighter.id });
  }
  if (combat.combatants.size + joined.length > MOST_FIGHTERS)
    throw new Refusal(say("refusal.tooMany", { most: MOST_FIGHTERS }));
  if (joined.length > 0) await combat.createEmbeddedDocuments("Combatant", joined);
}

function readActors(form: HTMLFormElement): Actor[] {
  return [...form.querySelectorAll<HTMLInputElement>("input[data-actor]")].flatMap((input) => {
    const actor = game.actors.get(input.dataset.actor!)!;
    const count =
      input.type === "checkbox"
        ? Number(input.checked)
        : readValue(whole(0, 0, MOST_FIGHTERS), input.value || 0, actor.name);
    return Array.from({ length: count as number }, () => actor);
  });
}

/** `tokens` are those on the scene that are not in the fight yet. */
async function askWhoJoins(tokens: readonly TokenDocument[]): Promise<readonly (Actor | TokenDocument)[] | undefined> {
  const actors = game.actors
    .map(({ id, name, img, prototypeToken }) => ({ id, name, img, linked: prototypeToken.actorLink }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const all = { action: "tokens", label: t("enrol.tokens", { count: tokens.length }), read: () => tokens };
  return showDialog<readonly (Actor | TokenDocument)[]>({
    id: "add-fighters",
    title: "tracker.add",
    content: await render("add-fighters", { actors }),
    buttons: [{ action: "add", label: t("enrol.add"), read: readActors }, ...(tokens.length > 0 ? [all] : [])],
  });
}

/** Brings in the selected tokens or, with none selected, asks who. It works with no map at all. */
export async function addFighters(combat: Combat | undefined): Promise<void> {
  const selected = selectedTokens();
  const isNew = (token: TokenDocument): boolean =>
    token.actor !== null && !isLoot(token) && !combat?.combatants.some((one) => one.token === token);
  const tokens = game.scenes.current?.tokens.filter(isNew) ?? [];
  const fighters = selected.some(isNew) ? selected.filter(isNew) : await askWhoJoins(tokens);
  if (fighters?.length) await addToCombat(combat ?? (await newCombat()), fighters);
}
