import { DOWN } from "../../../../referee/statuses.ts";
import { cardOn } from "../../../card/card-flag.ts";
import { fencerOf, poolChanges } from "../../../data/fencer-model.ts";
import { change } from "../../../documents/writes.ts";
import { activeIn } from "../../../../referee/active.ts";
import { command } from "../../../fight/connection.ts";
import { fightOf } from "../../../fight/fights.ts";
import { BAR_ID } from "../../../prompt/prompt-bar.ts";
import { SYSTEM } from "../../../system.ts";
import { t } from "../../../words.ts";
import { type Check, expectSame, NotTested } from "../check.ts";
import { playOnce } from "../play.ts";
import type { Scratch } from "../scratch.ts";

/** Fencers this weak are done after a blow or two, far within `MOST_ANSWERS`. */
const HEALTH = 4;
const MOST_ANSWERS = 400;

/** A fight in which the GM is asked for both sides. */
async function startFight(scratch: Scratch): Promise<Combat> {
  const { combat } = await scratch.duel();
  const { ruleset } = (await fightOf(combat)).loadedRuleset;
  const pools = poolChanges(ruleset.id, { [Object.keys(ruleset.pools)[0]!]: HEALTH });
  for (const { actor } of combat.combatants) await change(actor!, { system: { ...pools, orders: "ask" } });
  await command(combat, { type: "begin" });
  // A GM who rolls by hand is asked for the initiative first.
  await scratch.until("begin", async () => {
    const needed = (await fightOf(combat)).progress?.needed;
    if (needed?.type === "roll") await playOnce(combat);
    return needed && needed.type !== "roll";
  });
  return combat;
}

async function playToTheEnd(scratch: Scratch, combat: Combat): Promise<void> {
  for (let answers = 0; answers < MOST_ANSWERS && !(await fightOf(combat)).over; answers++) {
    await scratch.until("Combat#combatant", async () => {
      const fight = await fightOf(combat);
      return fight.over || (fight.progress?.needed && activeIn(fight) === combat.combatant?.id);
    });
    await playOnce(combat);
  }
  expectSame("over", (await fightOf(combat)).over, true);
}

/** Waits until the actors' stored pools and statuses are those of the fight. Returns how many are down. */
async function expectActorsToFollow(scratch: Scratch, combat: Combat): Promise<number> {
  const { start, loadedRuleset } = await fightOf(combat);
  for (const fighter of start.fighters) {
    const actor = (): Actor => combat.combatants.get(fighter.id)!.actor!;
    const stored = (): [string, number][] => Object.entries(fencerOf(actor()).poolsIn(loadedRuleset.ruleset));
    await scratch.until("Actor#update", () => stored().every(([pool, value]) => fighter.pools[pool] === value));
    const isDown = loadedRuleset.rules.isDown(fighter);
    await scratch.until("Actor#toggleStatusEffect", () => actor().statuses.has(DOWN) === isDown);
  }
  return start.fighters.filter((fighter) => loadedRuleset.rules.isDown(fighter)).length;
}

function press(target: Element, { key, modifiers = [] }: { key: string; modifiers?: string[] }): void {
  const [shiftKey, ctrlKey, altKey] = ["Shift", "Control", "Alt"].map((name) => modifiers.includes(name));
  for (const type of ["keydown", "keyup"])
    target.dispatchEvent(new KeyboardEvent(type, { code: key, shiftKey, ctrlKey, altKey, bubbles: true }));
}

export const CHECKS: Check[] = [
  {
    id: "tracker",
    disruptive: true,
    async run(scratch) {
      const before = ui.combat.viewed;
      scratch.afterwards(() => before && ui.combat.render({ combat: before } as never));
      const [{ combat }, unseen] = [await scratch.duel(), await scratch.create<Combat>("Combat")];
      await ui.combat.render({ force: !ui.combat.rendered, combat } as never);
      const selector = `.combatant[data-combatant-id="${combat.turns[0]!.id}"]`;
      await scratch.until("ui.combat.render({ combat })", () => ui.combat.element.querySelector(selector));
      // An error in the render that this causes fails the check.
      await unseen.update({ round: 1 });
      await ui.combat.render();
      scratch.afterwards(() => document.body.click());
      ui.combat.element.querySelector<HTMLElement>(`${selector} [data-action=menu]`)!.click();
      const menu = (): string | undefined => document.getElementById("context-menu")?.textContent ?? undefined;
      await scratch.until("CombatTracker#_getEntryContextOptions", () => menu()?.includes(t("rowMenu.options")));
    },
  },
  {
    id: "keys",
    disruptive: true,
    async run(scratch) {
      const [binding] = game.keybindings.get(SYSTEM, "focusBar");
      if (!binding) throw new NotTested("noKey");
      await startFight(scratch);
      await scratch.until(`#${BAR_ID}`, () => document.querySelector(`#${BAR_ID} .tempo-option`));
      const form = document.body.appendChild(document.createElement("form"));
      scratch.afterwards(() => form.remove());
      form.style.cssText = "position: fixed; top: 0; opacity: 0";
      form.innerHTML = '<input><button type="button" data-keyboard-focus="false"></button>';
      const heard = [...form.querySelectorAll<HTMLElement>("*")].map((control) => {
        control.focus();
        press(control, binding);
        return Boolean(document.activeElement?.closest(`#${BAR_ID}`));
      });
      expectSame("game.keybindings: input, data-keyboard-focus", heard, [false, true]);
    },
  },
  {
    id: "dock",
    run() {
      const places = [`#ui-bottom > #${BAR_ID}`, ".chat-scroll + #tempo-chat-prompt"];
      const found = places.map((place) => document.querySelector(place) !== null);
      expectSame("#ui-bottom, .chat-scroll", found, [true, true]);
    },
  },
  {
    id: "fight",
    disruptive: true,
    async run(scratch) {
      const combat = await startFight(scratch);
      const actors = combat.combatants.map(({ actor }) => actor!);
      await playToTheEnd(scratch, combat);
      expectSame("down", (await expectActorsToFollow(scratch, combat)) > 0, true);
      await command(combat, { type: "undo" });
      await scratch.until("undo", async () => !(await fightOf(combat)).over);
      expectSame("down", await expectActorsToFollow(scratch, combat), 0);
      await playToTheEnd(scratch, combat);
      const message = await scratch.until("ChatMessage.create", () =>
        game.messages.contents.findLast((one) => cardOn(one)?.combat === combat.id),
      );
      const card = `[data-message-id="${message.id}"] .tempo-card`;
      await scratch.until("ChatMessage#renderHTML", () => ui.chat.element.querySelector(card));
      await command(combat, { type: "finish", restore: false });
      await scratch.until("Combat#delete", () => !game.combats.has(combat.id!));
      await scratch.until("deleteCombat", () => actors.every(({ statuses }) => !statuses.has(DOWN)));
    },
  },
];
