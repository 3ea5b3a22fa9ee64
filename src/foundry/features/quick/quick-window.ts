import { FOES, PLAYERS } from "../../../core/bout.ts";
import { SKILL_LEVELS, STYLE_ICONS } from "../../../core/npc-generator.ts";
import { RANKS } from "../../../core/actor-stats.ts";
import { readValue, TEXT, whole } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import type { Draft } from "../../../features/roster/draft.ts";
import { type Order, quickFencer, stylesIn } from "../../../features/roster/quick.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { portrait, tokenForRank } from "../../documents/defaults.ts";
import { TEAMS } from "../../fight/snapshots.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { openSheet } from "../../sheets/common.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { ask, fieldIn } from "../../ui/window.ts";
import { notify, t } from "../../words.ts";
import { draftView } from "../roster/draft-view.ts";
import { actorData, catalogueFor, type WorldCatalogue } from "../roster/catalogue.ts";
import { arrive, type Arrival, isOnMap, planArrival, sceneOf } from "./arrival.ts";

const MOST_AT_ONCE = 50;

interface AnswerOverrides extends Order {
  readonly team: (typeof TEAMS)[number];
  readonly place: "actors" | "map" | "fight";
  readonly count: string;
}

/** The dialog opens as it was last used, since a GM often wants more of the same. */
let last: Pick<AnswerOverrides, "rank" | "style" | "skill" | "team"> = {
  rank: "henchman",
  style: "rapier-and-dagger",
  skill: "trained",
  team: FOES,
};

function viewedCombat(): Combat | undefined {
  return game.combats.viewed ?? undefined;
}

function unusedName({ style, skill }: AnswerOverrides): string {
  const said = t("quick.defaultName", { skill: t(`quick.skill.${skill}`), who: t(`quick.style.${style}.who`) });
  const name = said.charAt(0).toUpperCase() + said.slice(1).toLowerCase();
  const taken = new Set(game.actors.map((actor) => actor.name));
  let unused = name;
  for (let copy = 2; taken.has(unused); copy++) unused = `${name} (${copy})`;
  return unused;
}

function comesInNumbers({ rank, place }: AnswerOverrides): boolean {
  return place !== "actors" && !tokenForRank(rank).actorLink;
}

function pictureOf(draft: Draft, { style }: AnswerOverrides): string {
  return portrait(draft, STYLE_ICONS[style]);
}

async function viewOf(overrides: AnswerOverrides, catalogue: WorldCatalogue): Promise<object> {
  const { ruleset, npcGenerator } = catalogue;
  const placeholder = unusedName(overrides);
  const draft = quickFencer(catalogue, { ...overrides, name: overrides.name.trim() || placeholder });
  const scene = sceneOf(viewedCombat());
  const select = (
    name: keyof AnswerOverrides,
    label: string,
    ids: readonly string[],
    say: (id: string) => string,
  ): object => ({
    name,
    label: t(label),
    choices: ids.map((id) => ({ id, label: say(id), selected: id === overrides[name] })),
  });
  const places = scene ? ["actors", "map", "fight"] : ["actors", "fight"];
  return {
    ...overrides,
    placeholder,
    selects: [
      select("rank", "sheet.field.rank", RANKS, (id) => t(`sheet.choice.${id}`)),
      select("style", "quick.styleLabel", stylesIn(catalogue), (id) => t(`quick.style.${id}.name`)),
      select("skill", "quick.skillLabel", SKILL_LEVELS, (id) => t(`quick.skill.${id}`)),
      select("team", "quick.team", TEAMS, (id) => t(`team.${id}`)),
      select("place", "quick.where", places, (id) => t(`quick.place.${id}`, { scene: scene?.name ?? "" })),
    ],
    several: comesInNumbers(overrides),
    preview: draftView(await loadWorldRuleset(ruleset), draft),
    img: pictureOf(draft, overrides),
    rules: t("quick.rules", { rank: t(`sheet.choice.${overrides.rank}`), ruleset: t(`${ruleset.id}.name`) }),
    untaught: npcGenerator.untaught?.includes(overrides.rank),
    submit: t(overrides.place === "actors" ? "quick.create" : "quick.join"),
  };
}

function arrivalFor(overrides: AnswerOverrides): Arrival | undefined {
  if (overrides.place === "actors") return undefined;
  const combat = viewedCombat();
  const count = comesInNumbers(overrides) ? readValue(whole(1, 1, MOST_AT_ONCE), overrides.count, t("quick.count")) : 1;
  return planArrival(combat, count as number, overrides.place === "map" ? sceneOf(combat) : undefined);
}

async function create(
  catalogue: WorldCatalogue,
  overrides: AnswerOverrides,
  arrival: Arrival | undefined,
): Promise<void> {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const disposition = overrides.team === PLAYERS ? FRIENDLY : overrides.team === FOES ? HOSTILE : NEUTRAL;
  const draft = quickFencer(catalogue, overrides);
  const data = actorData(catalogue, draft, pictureOf(draft, overrides), { disposition });
  // Core has shown why a write failed. What is left to say is how far things got.
  const actor = await Actor.create(data as Actor.CreateData).catch(() => undefined);
  if (!actor) throw new Refusal(say("quick.notMade"));
  if (!arrival) await openSheet(actor);
  else await arrive(actor, arrival).catch(() => notify("warn", t("quick.notJoined", { name: actor.name })));
}

export async function openQuick(joining: boolean): Promise<void> {
  const arriving = isOnMap(viewedCombat()) ? "map" : "fight";
  let overrides: AnswerOverrides = { ...last, name: "", count: "1", place: joining ? arriving : "actors" };
  let catalogue: WorldCatalogue | undefined;

  const context = async (): Promise<object> => {
    // A fight keeps its own ruleset, whatever the world's is now.
    const combat = overrides.place === "actors" ? undefined : viewedCombat();
    const ruleset = combat ? rulesetNamed(ledgerOf(combat).ruleset) : worldRuleset();
    if (catalogue?.ruleset !== ruleset) catalogue = await catalogueFor(ruleset);
    if (!catalogue.npcGenerator.styles[overrides.style]) overrides = { ...overrides, style: stylesIn(catalogue)[0]! };
    return viewOf(overrides, catalogue);
  };
  const bind = (root: HTMLElement, window: { render(): unknown }): void =>
    listen(root, "change", {
      wish: (control) => {
        const { name } = control as HTMLInputElement;
        overrides = { ...overrides, [name]: valueOf(control) };
        if (name === "rank") overrides = { ...overrides, team: overrides.rank === "star" ? PLAYERS : FOES };
        return window.render();
      },
    });
  const read = (_button: HTMLElement, root: HTMLElement): { arrival?: Arrival } => {
    // Enter in a field replies before that field reports its change.
    const name = readValue(TEXT, fieldIn(root, "name").value, t("quick.name")) as string;
    const count = comesInNumbers(overrides) ? fieldIn(root, "count").value : overrides.count;
    const arrival = arrivalFor({ ...overrides, count });
    overrides = { ...overrides, name: name || unusedName(overrides) };
    return { arrival };
  };

  const reply = await ask({ id: "quick", title: "quick.title", template: "quick", width: 480, context, bind }, read);
  if (!reply) return;
  last = overrides;
  await create(catalogue!, overrides, reply.arrival);
}
