import { readValue, readValues, TEXT } from "../../../core/fields.ts";
import { type Terms, TERMS_FIELDS } from "../../../features/duel/terms.ts";
import { FORMAT } from "../../../referee/ledger.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { drawBracket, FEWEST, MOST } from "../../../features/tournament/bracket.ts";
import type { Tournament } from "../../../features/tournament/tournament.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { worldRuleset } from "../../settings.ts";
import { rulesetChoices } from "../../sheets/common.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { bindFields, blockView } from "../../ui/fields.ts";
import { ask, fieldIn, type TempoWindow } from "../../ui/window.ts";
import { t } from "../../words.ts";

/** With blunted blades, nobody comes to the final half dead. */
const USUAL_TERMS: Terms = { terms: "competition", touches: 3 };

interface AnswerOverrides {
  name: string;
  ruleset: string;
  terms: Terms;
  filter: string;
  readonly picked: Set<string>;
}

function shownBy({ filter }: AnswerOverrides): Actor.Stored[] {
  const wanted = filter.trim().toLowerCase();
  const matches = (actor: Actor): boolean =>
    actor.type === "fencer" && `${actor.name}\n${actor.folder?.name ?? ""}`.toLowerCase().includes(wanted);
  return game.actors.filter(matches).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

function termsBlock({ terms }: AnswerOverrides): { words: string; fields: typeof TERMS_FIELDS; values: Terms } {
  return { words: "duel", fields: TERMS_FIELDS, values: terms };
}

function viewOf(overrides: AnswerOverrides, old: Tournament | undefined): object {
  const ruleset = rulesetNamed(overrides.ruleset);
  const remarks = (actor: Actor): string[] => [
    ...(ownersOf(actor).length > 0 ? [t("tournament.player")] : []),
    ...(fencerOf(actor).toStats(ruleset).weapon.length === 0 ? [t("tournament.unarmed")] : []),
  ];
  return {
    ...overrides,
    rulesets: rulesetChoices(overrides.ruleset),
    block: blockView("terms", termsBlock(overrides)),
    nobody: game.actors.size === 0,
    actors: shownBy(overrides).map((actor) => {
      const { id, name, img } = actor;
      return { id, name, img, remarks: remarks(actor).join(", "), picked: overrides.picked.has(id) };
    }),
    count: t("tournament.picked", { count: overrides.picked.size, fewest: FEWEST, most: MOST }),
    replaces: old && t("tournament.replace", { name: old.name }),
  };
}

function bind(overrides: AnswerOverrides, root: HTMLElement, window: TempoWindow): void {
  const redrawn =
    <A extends unknown[]>(change: (...args: A) => unknown) =>
    (...args: A): Promise<unknown> => {
      change(...args);
      return window.render();
    };
  const save = redrawn((changes: object) => (overrides.terms = { ...overrides.terms, ...changes }));
  bindFields(root, () => ({ ...termsBlock(overrides), save }));
  listen(root, "change", {
    name: (control) => (overrides.name = String(valueOf(control))),
    ruleset: redrawn((control) => (overrides.ruleset = String(valueOf(control)))),
    pick: redrawn((control) => overrides.picked[valueOf(control) ? "add" : "delete"](control.dataset.actor!)),
  });
  listen(root, "click", {
    all: redrawn(() => shownBy(overrides).map(({ id }) => overrides.picked.add(id))),
    none: redrawn(() => overrides.picked.clear()),
  });
  const filter = fieldIn(root, "filter");
  const refilter = redrawn(() => (overrides.filter = filter.value));
  filter.addEventListener("input", () => void refilter());
  // Enter after a search must not make the draw.
  filter.addEventListener("keydown", (event) => event.key === "Enter" && event.stopPropagation());
}

function drawn({ ruleset, terms, picked }: AnswerOverrides, root: HTMLElement): Tournament {
  // Enter in a field replies before that field reports its change.
  const name = readValue(TEXT, fieldIn(root, "name").value, t("tournament.name")) as string;
  const typed = root.querySelector<HTMLInputElement>('[data-path="touches"]')?.value ?? 0;
  const touches = readValue(TERMS_FIELDS.touches, typed, t("duel.field.touches"));
  const entrants = game.actors
    .filter(({ id }) => picked.has(id))
    .map((actor) => ({ actor: actor.id, name: actor.name }));
  return {
    format: FORMAT,
    name: name || t("tournament.defaultName"),
    ruleset,
    terms: readValues(TERMS_FIELDS, { ...terms, touches }),
    entrants,
    ...drawBracket(entrants.length, Math.random),
  };
}

/** What a first tournament's form starts with. */
export interface Proposal {
  readonly ruleset: string;
  readonly entrants: readonly { readonly actor: string }[];
}

/** The form starts from the last tournament, since the next is often much the same. */
export function askForDraw(
  old: Tournament | undefined,
  start: Proposal | undefined = old,
): Promise<Tournament | undefined> {
  const overrides: AnswerOverrides = {
    name: "",
    ruleset: start?.ruleset ?? worldRuleset().id,
    terms: old?.terms ?? USUAL_TERMS,
    filter: "",
    picked: new Set(start?.entrants.map(({ actor }) => actor).filter((id) => game.actors.has(id))),
  };
  return ask(
    {
      id: "tournament-draw",
      title: "tournament.new",
      template: "tournament-draw",
      width: 480,
      context: () => viewOf(overrides, old),
      bind: (root, window) => bind(overrides, root, window),
    },
    (_button, root) => drawn(overrides, root),
  );
}
