import { readValue, readValues, TEXT } from "../../../core/fields.ts";
import { type Terms, TERMS_FIELDS } from "../../../features/duel/terms.ts";
import { FORMAT } from "../../../referee/ledger.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { drawBracket, FEWEST, MOST } from "../../../features/tournament/bracket.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { worldRuleset } from "../../settings.ts";
import { rulesetChoices } from "../../sheets/common.ts";
import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { type Control, fieldIn, valueOf } from "../../ui/controls.ts";
import { type Block, blockView, FieldEditor } from "../../ui/fields.ts";
import { t } from "../../words.ts";
import { currentTournament, hold } from "./handler.ts";

/** With blunted blades, nobody comes to the final half dead. */
const USUAL_TERMS: Terms = { terms: "competition", touches: 3 };

/** What a first tournament's form starts with. */
export interface Proposal {
  readonly ruleset: string;
  readonly entrants: readonly { readonly actor: string }[];
}

function fencersMatching(filter: string): Actor.Stored[] {
  const wanted = filter.trim().toLowerCase();
  const matches = (actor: Actor): boolean =>
    actor.type === "fencer" && `${actor.name}\n${actor.folder?.name ?? ""}`.toLowerCase().includes(wanted);
  return game.actors.filter(matches).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

function remarksOn(actor: Actor, ruleset: string): string {
  const unarmed = fencerOf(actor).toStats(rulesetNamed(ruleset)).weapon.length === 0;
  return [ownersOf(actor).length > 0 && t("tournament.player"), unarmed && t("tournament.unarmed")]
    .filter(Boolean)
    .join(", ");
}

/** The form for a new tournament. It starts from the last one, since the next is often much the same. */
export class DrawWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-tournament-draw",
    window: { title: "TEMPO.tournament.new" },
    position: { width: 480 },
    form: { handler: DrawWindow.#draw, closeOnSubmit: true },
    actions: { all: DrawWindow.#pickAll, none: DrawWindow.#pickNone },
  };
  static PARTS: Parts = {
    settings: { template: templatePath("tournament-draw") },
    entrants: { template: templatePath("tournament-entrants"), scrollable: [".tempo-list"] },
  };

  protected override readonly fields = new FieldEditor(() => this.#termsBlock());
  readonly #old = currentTournament();
  readonly #afterDraw: () => Promise<void>;
  readonly #picked: Set<string>;
  #ruleset: string;
  #terms = this.#old?.terms ?? USUAL_TERMS;
  #filter = "";

  constructor(afterDraw: () => Promise<void>, proposal?: Proposal) {
    super();
    const start = proposal ?? this.#old;
    this.#afterDraw = afterDraw;
    this.#ruleset = start?.ruleset ?? worldRuleset().id;
    this.#picked = new Set(start?.entrants.map(({ actor }) => actor).filter((id) => game.actors.has(id)));
  }

  protected override async _prepareContext(): Promise<object> {
    return {
      filter: this.#filter,
      rulesets: rulesetChoices(this.#ruleset),
      block: blockView("terms", this.#termsBlock()),
      nobody: game.actors.size === 0,
      actors: fencersMatching(this.#filter).map((actor) => {
        const { id, name, img } = actor;
        return { id, name, img, remarks: remarksOn(actor, this.#ruleset), picked: this.#picked.has(id) };
      }),
      count: t("tournament.picked", { count: this.#picked.size, fewest: FEWEST, most: MOST }),
      replaces: this.#old && t("tournament.replace", { name: this.#old.name }),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const isFilter = ({ target }: Event): boolean => (target as Control).name === "filter";
    this.element.addEventListener("input", (event) => {
      if (!isFilter(event)) return;
      this.#filter = (event.target as Control).value;
      void this.render({ parts: ["entrants"] } as never);
    });
    // Enter after a search must not make the draw.
    this.element.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && isFilter(event) && event.preventDefault(),
    );
  }

  protected override _onChangeControl(control: Control): void {
    const { actor } = control.dataset;
    if (actor) this.#picked[valueOf(control) ? "add" : "delete"](actor);
    if (control.name === "ruleset") this.#ruleset = control.value;
  }

  #termsBlock(): Block {
    const save = (changes: object): unknown => (this.#terms = { ...this.#terms, ...changes });
    return { words: "duel", fields: TERMS_FIELDS, values: this.#terms, save };
  }

  static async #pickAll(this: DrawWindow): Promise<void> {
    for (const { id } of fencersMatching(this.#filter)) this.#picked.add(id);
    await this.render();
  }

  static async #pickNone(this: DrawWindow): Promise<void> {
    this.#picked.clear();
    await this.render();
  }

  static async #draw(this: DrawWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const name = readValue(TEXT, fieldIn(form, "tournamentName").value, t("tournament.name")) as string;
    const entrants = game.actors
      .filter(({ id }) => this.#picked.has(id))
      .map((actor) => ({ actor: actor.id, name: actor.name }));
    await hold({
      format: FORMAT,
      name: name || t("tournament.defaultName"),
      ruleset: this.#ruleset,
      terms: readValues(TERMS_FIELDS, this.#terms),
      entrants,
      ...drawBracket(entrants.length, Math.random),
    });
    await this.close({ animate: false });
    await this.#afterDraw();
  }
}
