import type { Card } from "../../referee/card.ts";
import { undoable } from "../../referee/undo-history.ts";
import { openOverrule, toOverrule } from "../features/overrule/register.ts";
import { diceSettled } from "../fight/dice-3d.ts";
import { fightById } from "../fight/fights.ts";
import { undoHint } from "../fight/undo-hint.ts";
import { viewer } from "../fight/users.ts";
import { onUse } from "../on-use.ts";
import { addPromptListeners, PROMPT_ACTIONS } from "../prompt/prompt-actions.ts";
import { promptsView } from "../prompt/prompts-view.ts";
import { addCardListener } from "../ui/controls.ts";
import { keepLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { entryView } from "./entry-view.ts";

const loadNarration = onUse(() => import("../../referee/narration.ts"));

/** Buttons come from the combat as it is now, never from the message, so an old card has none. */
async function drawControls(id: string, card: Card): Promise<string> {
  const fight = await fightById(card.combat);
  const open = card.entries.some(({ state }) => state === "open");
  if (!fight) return open ? render("card-controls", { orphaned: true }) : "";
  const asking = open && fight.ledger.step.card === id;
  const undo = game.user.isGM && undoable(fight.ledger)?.id === id && (await undoHint(fight));
  const overrule = toOverrule(fight, id)?.serial;
  return asking || undo || overrule
    ? render("card-controls", { prompts: asking && promptsView(fight, () => true), undo, overrule, combat: fight.id })
    : "";
}

/** A place for buttons under a message. */
export function toolsUnder(html: HTMLElement): HTMLElement {
  const tools = Object.assign(document.createElement("div"), { className: "tempo tempo-card-tools" });
  html.querySelector(".message-content")?.after(tools);
  return tools;
}

export async function drawCard(content: HTMLElement, id: string, card: Card): Promise<void> {
  const [{ narrate }] = await Promise.all([loadNarration(), diceSettled()]);
  const entries = card.entries.flatMap(
    (entry) => entryView(entry, viewer(), { narration: narrate(entry, card.combat), portraits: card.portraits }) ?? [],
  );
  content.innerHTML = await render("card", {
    entries,
    compact: entries.length > 1,
    round: card.entries[0]?.round,
    ruleset: card.ruleset,
  });
  const controls = content.querySelector<HTMLElement>(".tempo-controls")!;
  addCardListener(content, {
    ...PROMPT_ACTIONS,
    overrule: (_event, { dataset }) => openOverrule(card.combat, Number(dataset.serial)),
  });
  addPromptListeners(content);
  if (card.combat === undefined) return;
  await keepLive(
    controls,
    () => drawControls(id, card),
    () => game.combats.has(card.combat!),
  );
}
