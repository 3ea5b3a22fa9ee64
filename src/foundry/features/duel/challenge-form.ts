import { readValues, type Values } from "../../../core/fields.ts";
import { need } from "../../../features/duel/state.ts";
import { CHALLENGE_FIELDS } from "../../../features/duel/challenge.ts";
import { selectedTokens } from "../../play/token-of.ts";
import { worldRuleset } from "../../settings.ts";
import { rulesetChoices } from "../../sheets/common.ts";
import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import type { Control } from "../../ui/controls.ts";
import { type Block, blockView, FieldEditor } from "../../ui/fields.ts";
import { actorOf, knownPeople, type Person } from "../../play/people.ts";
import { send } from "./challenge-request.ts";

export function choicesOf(people: readonly Person[], chosen?: string): object[] {
  return people.map(({ uuid, name }) => ({ uuid, name, selected: uuid === chosen }));
}

class ChallengeForm extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-challenge",
    window: { title: "TEMPO.duel.form.title" },
    position: { width: 440 },
    form: { handler: ChallengeForm.#issue, closeOnSubmit: true },
  };
  static PARTS: Parts = { body: { template: templatePath("challenge-form") } };

  protected override readonly fields = new FieldEditor(() => this.#block());
  readonly #people: readonly Person[];
  /** The value of each select, by its name. */
  readonly #chosen = { challenger: "", challenged: "", second: "", judge: "", ruleset: worldRuleset().id };
  #terms: Values = readValues(CHALLENGE_FIELDS);

  constructor(people: readonly Person[], challenger: Person, challenged: Person) {
    super();
    this.#people = people;
    Object.assign(this.#chosen, { challenger: challenger.uuid, challenged: challenged.uuid });
  }

  protected override async _prepareContext(): Promise<object> {
    const [people, chosen] = [this.#people, this.#chosen];
    return {
      editable: true,
      challengers: choicesOf(
        people.filter(({ isOwner }) => isOwner),
        chosen.challenger,
      ),
      challenged: choicesOf(people, chosen.challenged),
      seconds: choicesOf(people, chosen.second),
      judges: choicesOf(people, chosen.judge),
      rulesets: rulesetChoices(chosen.ruleset),
      block: blockView("challenge", this.#block()),
    };
  }

  protected override _onChangeControl({ name, value }: Control): void {
    Object.assign(this.#chosen, { [name]: value });
  }

  #block(): Block {
    const save = (changes: Values): unknown => (this.#terms = { ...this.#terms, ...changes });
    return { words: "duel", fields: CHALLENGE_FIELDS, values: this.#terms, save };
  }

  static #issue(this: ChallengeForm): Promise<void> {
    const { challenger, challenged, second, judge, ruleset } = this.#chosen;
    return send({
      type: "issue",
      ruleset,
      values: this.#terms,
      parties: [challenger, challenged],
      second: second || null,
      judge: judge || null,
    });
  }
}

/** It starts with the selected token as the challenger, and the targeted one as the challenged. */
export async function openChallengeForm(): Promise<void> {
  const people = knownPeople();
  const own = people.filter((person) => actorOf(person).isOwner);
  need(own.length > 0, "noFencer");
  const [selected] = selectedTokens();
  const challenger =
    own.find((person) => person === selected) ??
    own.find((person) => actorOf(person) === game.user.character) ??
    own[0]!;
  const others = people.filter((person) => person !== challenger);
  need(others.length > 0, "noFoe");
  const targeted = others.find((person) => [...game.user.targets].some(({ document }) => document === person));
  await new ChallengeForm(people, challenger, targeted ?? others[0]!).open();
}
