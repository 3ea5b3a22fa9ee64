/** The GM's forms: ask several people for a check, or set two against each other. */
import { type Check, fieldFor } from "../../../core/checks.ts";
import { readValue } from "../../../core/fields.ts";
import type { LoadedRuleset } from "../../../core/ruleset.ts";
import type { Skill } from "../../../core/skill.ts";
import { Refusal, say } from "../../../core/text.ts";
import { type GroupCheck, WINS } from "../../../features/checks/group-check.ts";
import type { NamedCheck } from "../../../features/checks/link.ts";
import { skillOf } from "../../data/skill-model.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { actorOf, knownPeople, type Person } from "../../play/people.ts";
import { selectedFencers } from "../../play/token-of.ts";
import { templatePath } from "../../system.ts";
import { fieldIn } from "../../ui/controls.ts";
import { cancelButton, showDialog } from "../../ui/dialog.ts";
import { render } from "../../ui/render.ts";
import { called, t } from "../../words.ts";
import { difficultyChoices, readDifficulty } from "./controls.ts";
import { groupCheckFor, postGroupCheck } from "./group-flag.ts";
import { checkOfSkill, lookUp, rulesetFor, skillItems } from "./known.ts";

const USUAL: NamedCheck = { name: "agility" };

function hasPlayer(person: Person): boolean {
  return ownersOf(actorOf(person)).length > 0;
}

/** The selected tokens come first, and then the players' characters. */
function peopleOnOffer(): Person[] {
  const known = knownPeople();
  return [...new Set([...selectedFencers(), ...known.filter(hasPlayer), ...known])];
}

/** The lists from which a check is picked. */
class CheckPicker {
  readonly loadedRuleset: LoadedRuleset;
  readonly #skills: readonly Skill[];

  constructor(loadedRuleset: LoadedRuleset, skills: readonly Skill[]) {
    [this.loadedRuleset, this.#skills] = [loadedRuleset, skills];
  }

  static async for(people: readonly Person[]): Promise<CheckPicker> {
    const actors = people.map(actorOf);
    return new CheckPicker(await rulesetFor(actors), (await skillItems(actors)).map(skillOf));
  }

  view(check: Check, side = ""): object {
    const { ruleset, rules } = this.loadedRuleset;
    const chosen = check.skill === undefined && fieldFor(rules.checks, check.attribute);
    return {
      side,
      attributes: rules.checks.attributes.map((id) => ({
        id,
        label: t(`${ruleset.id}.field.${id}`),
        selected: id === chosen,
      })),
      skills: this.#skills.map(({ identifier, ...named }, id) => ({
        id,
        label: called(named),
        selected: identifier === check.skill,
      })),
      difficulties: difficultyChoices(check),
      modifier: check.modifier || "",
    };
  }

  read(form: HTMLElement, side = ""): Check {
    const { value } = fieldIn(form, `check${side}`);
    const skill = this.#skills[Number(value)];
    return { ...(skill ? checkOfSkill(skill) : { attribute: value }), ...readDifficulty(form, side) };
  }
}

async function renderForm(template: string, context: object): Promise<string> {
  await foundry.applications.handlebars.loadTemplates({ "tempo-check-picker": templatePath("checks/picker") });
  return render(`checks/${template}`, context);
}

async function showContestForm(
  people: readonly Person[],
  checks: readonly Check[],
  wins: number,
  about: string,
): Promise<void> {
  if (people.length < 2) throw new Refusal(say("check.refusal.twoSides"));
  const picker = await CheckPicker.for(people);
  const sides = checks.map((check, side) => ({
    ...picker.view(check, String(side)),
    legend: t(side === 0 ? "check.contest.first" : "check.contest.second"),
    people: people.map(({ name }, id) => ({ id, name, selected: id === side })),
  }));
  const read = (form: HTMLFormElement): GroupCheck =>
    groupCheckFor(picker.loadedRuleset, {
      rollers: ["0", "1"].map((side) => ({
        person: people[Number(fieldIn(form, `who${side}`).value)]!,
        check: picker.read(form, side),
      })),
      about: fieldIn(form, "about").value,
      wins: readValue(WINS, fieldIn(form, "wins").value, t("check.contest.wins")) as number,
    });
  const group = await showDialog<GroupCheck | undefined>({
    id: "contest",
    title: "check.contest.title",
    width: 460,
    content: await renderForm("contest", { sides, wins, about }),
    buttons: [{ action: "begin", label: t("check.contest.begin"), read }, cancelButton()],
  });
  if (group) await postGroupCheck(group);
}

export async function openContestForm(named: readonly NamedCheck[], wins: number, about = ""): Promise<void> {
  if (!game.user.isGM) throw new Refusal(say("refusal.gmOnly"));
  const people = peopleOnOffer();
  const actors = people.map(actorOf);
  const loadedRuleset = await rulesetFor(actors);
  await showContestForm(people, await Promise.all(named.map((one) => lookUp(loadedRuleset, one, actors))), wins, about);
}

/** The selected tokens are ticked, or else the players' characters. */
export async function openAskForm(named = USUAL, about = ""): Promise<void> {
  const people = peopleOnOffer();
  const selected: Person[] = selectedFencers();
  const picker = await CheckPicker.for(people);
  const tickedIn = (form: HTMLElement): Person[] => people.filter((_, id) => fieldIn(form, `who${id}`).checked);
  const ask = (form: HTMLFormElement): (() => Promise<void>) => {
    const check = picker.read(form);
    const rollers = tickedIn(form).map((person) => ({ person, check }));
    const group = groupCheckFor(picker.loadedRuleset, { rollers, about: fieldIn(form, "about").value });
    return () => postGroupCheck(group);
  };
  const contest = (form: HTMLFormElement): (() => Promise<void>) => {
    const [check, ordered, { value }] = [
      picker.read(form),
      new Set([...tickedIn(form), ...people]),
      fieldIn(form, "about"),
    ];
    return () => showContestForm([...ordered], [check, check], 1, value);
  };
  const next = await showDialog({
    id: "ask-check",
    title: "check.ask.title",
    width: 460,
    content: await renderForm("ask", {
      ...picker.view(await lookUp(picker.loadedRuleset, named, people.map(actorOf))),
      about,
      people: people.map((person, id) => ({
        id,
        name: person.name,
        ticked: selected.length > 0 ? selected.includes(person) : hasPlayer(person),
      })),
    }),
    buttons: [
      { action: "ask", label: t("check.ask.send"), read: ask },
      { action: "contest", label: t("check.ask.contest"), read: contest },
    ],
  });
  await next?.();
}
