import { FOES, PLAYERS } from "../../../core/bout.ts";
import { SKILL_LEVELS, STYLE_ICONS } from "../../../core/npc-generator.ts";
import { RANKS } from "../../../core/actor-stats.ts";
import { readValue, TEXT, whole } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import type { Draft } from "../../../features/roster/draft.ts";
import { type NpcChoices, quickFencer, stylesIn } from "../../../features/roster/quick.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { portrait, tokenForRank } from "../../documents/defaults.ts";
import { TEAMS } from "../../fight/snapshots.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { openSheet } from "../../sheets/common.ts";
import { templatePath } from "../../system.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { fieldIn } from "../../ui/controls.ts";
import { attempt, notify, t } from "../../words.ts";
import { draftView } from "../roster/draft-view.ts";
import { actorData, catalogueFor, type WorldCatalogue } from "../roster/catalogue.ts";
import { addToFight, type Placement, isOnMap, planPlacement, sceneOf } from "./placement.ts";

const MOST_AT_ONCE = 50;

interface QuickForm extends NpcChoices {
  readonly team: (typeof TEAMS)[number];
  readonly place: "actors" | "map" | "fight";
  readonly count: string;
}

/** The window opens as it was last used, since a GM often wants more of the same. */
let last: Pick<QuickForm, "rank" | "style" | "skill" | "team"> = {
  rank: "henchman",
  style: "rapier-and-dagger",
  skill: "trained",
  team: FOES,
};

function viewedCombat(): Combat | undefined {
  return game.combats.viewed ?? undefined;
}

function usualName({ style, skill }: QuickForm): string {
  const said = t("quick.defaultName", { skill: t(`quick.skill.${skill}`), who: t(`quick.style.${style}.who`) });
  return said.charAt(0).toUpperCase() + said.slice(1).toLowerCase();
}

function unusedName(form: QuickForm): string {
  const name = usualName(form);
  const taken = new Set(game.actors.map((actor) => actor.name));
  let unused = name;
  for (let copy = 2; taken.has(unused); copy++) unused = `${name} (${copy})`;
  return unused;
}

function allowsSeveral({ rank, place }: QuickForm): boolean {
  return place !== "actors" && !tokenForRank(rank).actorLink;
}

function pictureOf(draft: Draft, { style }: QuickForm): string {
  return portrait(draft, STYLE_ICONS[style]);
}

async function viewOf(form: QuickForm, catalogue: WorldCatalogue): Promise<object> {
  const { ruleset, npcGenerator } = catalogue;
  const placeholder = unusedName(form);
  const draft = quickFencer(catalogue, { ...form, name: form.name.trim() || placeholder });
  const scene = sceneOf(viewedCombat());
  const select = (
    name: keyof QuickForm,
    label: string,
    ids: readonly string[],
    say: (id: string) => string,
  ): object => ({
    name,
    label: t(label),
    choices: ids.map((id) => ({ id, label: say(id), selected: id === form[name] })),
  });
  const places = scene ? ["actors", "map", "fight"] : ["actors", "fight"];
  return {
    ...form,
    placeholder,
    selects: [
      select("rank", "sheet.field.rank", RANKS, (id) => t(`sheet.choice.${id}`)),
      select("style", "quick.styleLabel", stylesIn(catalogue), (id) => t(`quick.style.${id}.name`)),
      select("skill", "quick.skillLabel", SKILL_LEVELS, (id) => t(`quick.skill.${id}`)),
      select("team", "quick.team", TEAMS, (id) => t(`team.${id}`)),
      select("place", "quick.where", places, (id) => t(`quick.place.${id}`, { scene: scene?.name ?? "" })),
    ],
    several: allowsSeveral(form),
    preview: draftView(await loadWorldRuleset(ruleset), draft),
    img: pictureOf(draft, form),
    rules: t("quick.rules", { rank: t(`sheet.choice.${form.rank}`), ruleset: t(`${ruleset.id}.name`) }),
    untaught: npcGenerator.untaught?.includes(form.rank),
    submit: t(form.place === "actors" ? "quick.create" : "quick.join"),
  };
}

function placementFor(form: QuickForm): Placement | undefined {
  if (form.place === "actors") return undefined;
  const combat = viewedCombat();
  const count = allowsSeveral(form) ? readValue(whole(1, 1, MOST_AT_ONCE), form.count, t("quick.count")) : 1;
  return planPlacement(combat, count as number, form.place === "map" ? sceneOf(combat) : undefined);
}

async function create(catalogue: WorldCatalogue, form: QuickForm, placement: Placement | undefined): Promise<void> {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const disposition = form.team === PLAYERS ? FRIENDLY : form.team === FOES ? HOSTILE : NEUTRAL;
  const draft = quickFencer(catalogue, { ...form, name: form.name || unusedName(form) });
  const stem = form.name || usualName(form);
  const data = actorData(catalogue, draft, pictureOf(draft, form), { disposition });
  // Core has shown why a write failed. What is left to say is how far things got.
  const actor = await Actor.create(data as Actor.CreateData).catch(() => undefined);
  if (!actor) throw new Refusal(say("quick.notMade"));
  if (!placement) await openSheet(actor);
  else await addToFight(actor, stem, placement).catch(() => notify("warn", t("quick.notJoined", { name: actor.name })));
}

/** Makes an NPC from a rank, a style and a level of skill, and can add them to the fight. */
export class QuickWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-quick",
    window: { title: "TEMPO.quick.title" },
    position: { width: 480 },
    form: { handler: QuickWindow.#submit, closeOnSubmit: true },
  };

  static PARTS: Parts = {
    form: { template: templatePath("quick/form") },
    preview: { template: templatePath("quick/preview") },
  };

  #form: QuickForm;
  #catalogue?: WorldCatalogue;

  constructor(joining: boolean) {
    super();
    const place = !joining ? "actors" : isOnMap(viewedCombat()) ? "map" : "fight";
    this.#form = { ...last, name: "", count: "1", place };
  }

  protected override async _prepareContext(): Promise<object> {
    // A fight keeps its own ruleset, whatever the world's is now.
    const combat = this.#form.place === "actors" ? undefined : viewedCombat();
    const ruleset = combat ? rulesetNamed(ledgerOf(combat).ruleset) : worldRuleset();
    if (this.#catalogue?.ruleset !== ruleset) this.#catalogue = await catalogueFor(ruleset);
    const styles = stylesIn(this.#catalogue);
    if (!styles.includes(this.#form.style)) this.#form = { ...this.#form, style: styles[0]! };
    return viewOf(this.#form, this.#catalogue);
  }

  protected override _onChangeControl({ name: control, value }: Control): void {
    const name = control.replace("quick.", "");
    this.#form = { ...this.#form, [name]: value };
    if (name === "rank") this.#form = { ...this.#form, team: value === "star" ? PLAYERS : FOES };
  }

  static #submit(this: QuickWindow): void {
    // Enter in a field may submit before that field reports its change.
    const name = readValue(TEXT, fieldIn(this.element, "name").value, t("quick.name")) as string;
    const count = fieldIn(this.element, "count")?.value ?? this.#form.count;
    const form = { ...this.#form, count, name };
    const placement = placementFor(form);
    last = form;
    // Not awaited: the window closes at once, so that a failure halfway cannot be submitted a second time.
    attempt(() => create(this.#catalogue!, form, placement));
  }
}
