/** Dice of damage or healing for several people at once. */
import { fighterIn } from "../../../core/bout.ts";
import { formulaOf } from "../../../core/dice.ts";
import { applyHarm, type Harm, readFormula } from "../../../core/harm.ts";
import { Refusal, say } from "../../../core/text.ts";
import { checkWritable } from "../../data/format.ts";
import { command } from "../../fight/connection.ts";
import { throwOwnDice } from "../../fight/dice-3d.ts";
import { fighterFor } from "../../fight/fights.ts";
import { rollPreferencesOf } from "../../fight/users.ts";
import { actorOf, type Person } from "../../play/people.ts";
import { postEach, type Told } from "../../play/post-each.ts";
import { rollAlone } from "../../play/practise.ts";
import { selectedFencers } from "../../play/token-of.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { fieldIn } from "../../ui/controls.ts";
import { type DialogButton, showDialog } from "../../ui/dialog.ts";
import { render } from "../../ui/render.ts";
import { rollMode } from "../../version.ts";
import { t } from "../../words.ts";
import { participantFor } from "./group-flag.ts";

const MOST_HARMED = 100;

async function harmOutsideFights(people: readonly Person[], harm: Harm): Promise<void> {
  const loadedRuleset = await loadWorldRuleset(worldRuleset());
  const told: Told[] = [];
  for (const person of people) {
    const { events, save } = await rollAlone(loadedRuleset, actorOf(person), (_bout, fighter, table) =>
      applyHarm(loadedRuleset, table, fighter, harm),
    );
    await save();
    told.push({ who: participantFor(person, game.user), events });
  }
  await postEach(loadedRuleset.ruleset, t(harm.heals ? "check.harm.healing" : "check.harm.damage"), told);
}

/** One roll serves them all. Those in a fight go through its referee, and the GM can undo it there. */
export async function harmPeople(given: readonly Person[], formula: string, heals: boolean): Promise<void> {
  const { dice } = readFormula(formula);
  const people = [...new Map(given.map((person) => [actorOf(person).uuid, person])).values()];
  if (people.length === 0) throw new Refusal(say("check.refusal.noTokens"));
  if (people.length > MOST_HARMED) throw new Refusal(say("check.refusal.harmed", { most: MOST_HARMED }));
  const byFight = new Map<string, string[]>();
  const others: Person[] = [];
  for (const person of people) {
    const actor = actorOf(person);
    checkWritable(actor);
    const { fight, fighter } = (await fighterFor(actor)) ?? {};
    if (fight?.ledger.stage !== "fight" || !fighterIn(fight.start, fighter)) others.push(person);
    else byFight.set(fight.id, [...(byFight.get(fight.id) ?? []), fighter!]);
  }
  if (byFight.size > 0 && !game.user.isGM) throw new Refusal(say("check.refusal.inFight"));
  const isBlind = rollMode() === "blind" && !game.user.isGM;
  const roll = dice && (await new Roll(formulaOf(dice)).evaluate({ allowInteractive: !isBlind }));
  if (roll && !isBlind) await throwOwnDice(roll, rollMode() === "public");
  const harm = { formula: formula.trim(), rolled: roll?.total ?? 0, heals };
  const visibility = rollPreferencesOf(game.user).rollVisibility;
  for (const [fight, fighters] of byFight) await command(fight, { type: "harm", fighters, visibility, ...harm });
  if (others.length > 0) await harmOutsideFights(others, harm);
}

export async function openHarmForm(): Promise<void> {
  const button = (action: string, heals: boolean): DialogButton<() => Promise<void>> => ({
    action,
    label: t(`check.harm.${action}`),
    read(form) {
      const [tokens, { value }] = [selectedFencers(), fieldIn(form, "formula")];
      readFormula(value);
      if (tokens.length === 0) throw new Refusal(say("check.refusal.noTokens"));
      return () => harmPeople(tokens, value, heals);
    },
  });
  const buttons = [button("deal", false), button("heal", true)];
  const content = await render("checks/harm", {});
  await (
    await showDialog({ id: "harm", title: "check.harm.title", width: 340, content, buttons })
  )?.();
}
