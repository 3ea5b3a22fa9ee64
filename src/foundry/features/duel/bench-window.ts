import type { DuelAction } from "../../../features/duel/actions.ts";
import { isJudge, mayPerform } from "../../../features/duel/roles.ts";
import type { Fight } from "../../../referee/fight.ts";
import { command } from "../../fight/connection.ts";
import { fightById } from "../../fight/fights.ts";
import { isPromptedHere, viewer } from "../../fight/users.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { bindFields } from "../../ui/fields.ts";
import { fieldIn, openWindow, type TempoWindow } from "../../ui/window.ts";
import { benchView, decisionIn } from "./bench-view.ts";
import { PoisonForm } from "./poison-form.ts";

let shown: string | undefined;

export function isBenchOpen(combat: string): boolean {
  return shown === combat;
}

function isCalled(fight: Fight): boolean {
  return decisionIn(fight)?.offers.some(({ action }) => mayPerform(fight, viewer(), action)) ?? false;
}

function isFencing({ snapshots }: Fight): boolean {
  return [...snapshots.values()].some(({ owners, spars }) => !spars && isPromptedHere(owners));
}

export async function openBench(combat: string): Promise<void> {
  const form = new PoisonForm();
  const perform = (action: DuelAction): Promise<void> => command(combat, { type: "feature", action });
  const context = async (): Promise<object | undefined> => {
    const fight = await fightById(combat);
    if (!fight?.ledger.agreement) return undefined;
    shown = combat;
    return { editable: true, ...benchView(fight), poison: game.user.isGM && form.view(fight) };
  };
  const bind = (root: HTMLElement, window: TempoWindow): void => {
    bindFields(root, () => form.block(() => window.render()));
    listen(root, "change", { blade: (control) => (form.blade = String(valueOf(control))) });
    listen(root, "click", {
      deed: async (button) => {
        const decides = button.closest(".tempo-decision") !== null;
        await perform(JSON.parse(button.dataset.deed!) as DuelAction);
        // A duellist who was called to the bench goes back to the fight.
        const fight = decides ? await fightById(combat) : undefined;
        if (fight && !isJudge(fight, viewer()) && !isCalled(fight)) await window.close({ animate: false });
      },
      begin: async () => {
        await command(combat, { type: "begin" });
        // A judge who also plays a duellist needs the room for their prompts.
        const fight = await fightById(combat);
        if (fight && isFencing(fight)) await window.close({ animate: false });
      },
      verdict: ({ dataset }) =>
        perform({ type: "verdict", winner: dataset.winner ?? null, words: fieldIn(root, "words").value }),
      envenom: async () => perform(form.action((await fightById(combat))!)),
    });
  };
  const closed = (): void => (shown = undefined);
  await openWindow({
    id: "bench",
    title: "duel.bench.title",
    template: "bench",
    width: 440,
    corner: true,
    live: true,
    context,
    bind,
    closed,
  });
}
