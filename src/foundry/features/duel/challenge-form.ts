import { readValues, type Values } from "../../../core/fields.ts";
import { need } from "../../../features/duel/state.ts";
import { CHALLENGE_FIELDS } from "../../../features/duel/challenge.ts";
import { worldRuleset } from "../../settings.ts";
import { rulesetChoices } from "../../sheets/common.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { bindFields, type Block, blockView } from "../../ui/fields.ts";
import { openWindow, type TempoWindow } from "../../ui/window.ts";
import { actorOf, peopleKnown, type Person } from "./people.ts";
import { send } from "./challenge-request.ts";

export function choicesOf(people: readonly Person[], chosen?: string): object[] {
  return people.map(({ uuid, name }) => ({ uuid, name, selected: uuid === chosen }));
}

export async function openChallengeForm(): Promise<void> {
  const people = peopleKnown();
  const own = people.filter((person) => actorOf(person).isOwner);
  need(own.length > 0, "noFencer");
  const selected = canvas.ready ? canvas.tokens?.controlled[0]?.document : undefined;
  const challenger =
    own.find((person) => person === selected) ??
    own.find((person) => actorOf(person) === game.user.character) ??
    own[0]!;
  const others = people.filter((person) => person !== challenger);
  need(others.length > 0, "noFoe");
  const targeted = others.find((person) => [...game.user.targets].some(({ document }) => document === person));
  const named = {
    challenger: challenger.uuid,
    challenged: (targeted ?? others[0]!).uuid,
    ruleset: worldRuleset().id,
    second: "",
    judge: "",
  };
  let values: Values = readValues(CHALLENGE_FIELDS);

  const bind = (root: HTMLElement, window: TempoWindow): void => {
    const save = (changes: Values): unknown => {
      values = { ...values, ...changes };
      return window.render();
    };
    bindFields(root, (): Block => ({ words: "duel", fields: CHALLENGE_FIELDS, values, save }));
    listen(root, "change", { named: (control) => Object.assign(named, { [control.dataset.part!]: valueOf(control) }) });
    listen(root, "click", {
      issue: async () => {
        const { ruleset, challenged, second, judge } = named;
        const parties: [string, string] = [named.challenger, challenged];
        await send({ type: "issue", ruleset, values, parties, second: second || null, judge: judge || null });
        await window.close({ animate: false });
      },
    });
  };
  const context = (): object => ({
    editable: true,
    challengers: choicesOf(own, named.challenger),
    challenged: choicesOf(people, named.challenged),
    seconds: choicesOf(people, named.second),
    judges: choicesOf(people, named.judge),
    rulesets: rulesetChoices(named.ruleset),
    block: blockView("challenge", { words: "duel", fields: CHALLENGE_FIELDS, values }),
  });
  await openWindow({
    id: "challenge",
    title: "duel.form.title",
    template: "challenge-form",
    width: 440,
    context,
    bind,
  });
}
