import { FOES, PLAYERS } from "../../../core/bout.ts";
import { SKILLS, STYLE_ICONS } from "../../../core/drill.ts";
import { RANKS } from "../../../core/fencer.ts";
import { readValue, TEXT, whole } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import type { Draft } from "../../../roster/draft.ts";
import { type Order, quickFencer, stylesIn } from "../../../roster/quick.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { portrait, tokenForRank } from "../../documents/defaults.ts";
import { TEAMS } from "../../fight/entrants.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { schoolOf, worldRuleset } from "../../settings.ts";
import { openSheet } from "../../sheets/common.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { ask, fieldIn } from "../../ui/window.ts";
import { notify, t } from "../../words.ts";
import { draftView } from "../roster/draft-view.ts";
import { actorData, salleFor, type WorldSalle } from "../roster/salle.ts";
import { arrive, type Arrival, isOnMap, planArrival, sceneOf } from "./arrival.ts";

const MOST_AT_ONCE = 50;

interface Wishes extends Order {
  readonly team: (typeof TEAMS)[number];
  readonly place: "actors" | "map" | "fight";
  readonly count: string;
}

/** The dialog opens as it was last used, since a GM often wants more of the same. */
let last: Pick<Wishes, "rank" | "style" | "skill" | "team"> = {
  rank: "henchman",
  style: "rapier-and-dagger",
  skill: "trained",
  team: FOES,
};

function viewedCombat(): Combat | undefined {
  return game.combats.viewed ?? undefined;
}

function unusedName({ style, skill }: Wishes): string {
  const said = t("quick.defaultName", { skill: t(`quick.skill.${skill}`), who: t(`quick.style.${style}.who`) });
  const name = said.charAt(0).toUpperCase() + said.slice(1).toLowerCase();
  const taken = new Set(game.actors.map((actor) => actor.name));
  let unused = name;
  for (let copy = 2; taken.has(unused); copy++) unused = `${name} (${copy})`;
  return unused;
}

function comesInNumbers({ rank, place }: Wishes): boolean {
  return place !== "actors" && !tokenForRank(rank).actorLink;
}

function pictureOf(draft: Draft, { style }: Wishes): string {
  return portrait(draft, STYLE_ICONS[style]);
}

async function viewOf(wishes: Wishes, salle: WorldSalle): Promise<object> {
  const { ruleset, drill } = salle;
  const placeholder = unusedName(wishes);
  const draft = quickFencer(salle, { ...wishes, name: wishes.name.trim() || placeholder });
  const scene = sceneOf(viewedCombat());
  const select = (name: keyof Wishes, label: string, ids: readonly string[], say: (id: string) => string): object => ({
    name,
    label: t(label),
    choices: ids.map((id) => ({ id, label: say(id), selected: id === wishes[name] })),
  });
  const places = scene ? ["actors", "map", "fight"] : ["actors", "fight"];
  return {
    ...wishes,
    placeholder,
    selects: [
      select("rank", "sheet.field.rank", RANKS, (id) => t(`sheet.choice.${id}`)),
      select("style", "quick.styleLabel", stylesIn(salle), (id) => t(`quick.style.${id}.name`)),
      select("skill", "quick.skillLabel", SKILLS, (id) => t(`quick.skill.${id}`)),
      select("team", "quick.team", TEAMS, (id) => t(`team.${id}`)),
      select("place", "quick.where", places, (id) => t(`quick.place.${id}`, { scene: scene?.name ?? "" })),
    ],
    several: comesInNumbers(wishes),
    preview: draftView(await schoolOf(ruleset), draft),
    img: pictureOf(draft, wishes),
    rules: t("quick.rules", { rank: t(`sheet.choice.${wishes.rank}`), ruleset: t(`${ruleset.id}.name`) }),
    untaught: drill.untaught?.includes(wishes.rank),
    submit: t(wishes.place === "actors" ? "quick.create" : "quick.join"),
  };
}

function arrivalFor(wishes: Wishes): Arrival | undefined {
  if (wishes.place === "actors") return undefined;
  const combat = viewedCombat();
  const count = comesInNumbers(wishes) ? readValue(whole(1, 1, MOST_AT_ONCE), wishes.count, t("quick.count")) : 1;
  return planArrival(combat, count as number, wishes.place === "map" ? sceneOf(combat) : undefined);
}

async function create(salle: WorldSalle, wishes: Wishes, arrival: Arrival | undefined): Promise<void> {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const disposition = wishes.team === PLAYERS ? FRIENDLY : wishes.team === FOES ? HOSTILE : NEUTRAL;
  const draft = quickFencer(salle, wishes);
  const data = actorData(salle, draft, pictureOf(draft, wishes), { disposition });
  // Core has shown why a write failed. What is left to say is how far things got.
  const actor = await Actor.create(data as Actor.CreateData).catch(() => undefined);
  if (!actor) throw new Refusal(say("quick.notMade"));
  if (!arrival) await openSheet(actor);
  else await arrive(actor, arrival).catch(() => notify("warn", t("quick.notJoined", { name: actor.name })));
}

export async function openQuick(joining: boolean): Promise<void> {
  const arriving = isOnMap(viewedCombat()) ? "map" : "fight";
  let wishes: Wishes = { ...last, name: "", count: "1", place: joining ? arriving : "actors" };
  let salle: WorldSalle | undefined;

  const context = async (): Promise<object> => {
    // A fight keeps its own ruleset, whatever the world's is now.
    const combat = wishes.place === "actors" ? undefined : viewedCombat();
    const ruleset = combat ? rulesetNamed(ledgerOf(combat).ruleset) : worldRuleset();
    if (salle?.ruleset !== ruleset) salle = await salleFor(ruleset);
    if (!salle.drill.styles[wishes.style]) wishes = { ...wishes, style: stylesIn(salle)[0]! };
    return viewOf(wishes, salle);
  };
  const bind = (root: HTMLElement, window: { render(): unknown }): void =>
    listen(root, "change", {
      wish: (control) => {
        const { name } = control as HTMLInputElement;
        wishes = { ...wishes, [name]: valueOf(control) };
        if (name === "rank") wishes = { ...wishes, team: wishes.rank === "star" ? PLAYERS : FOES };
        return window.render();
      },
    });
  const read = (_button: HTMLElement, root: HTMLElement): { arrival?: Arrival } => {
    // Enter in a field replies before that field reports its change.
    const name = readValue(TEXT, fieldIn(root, "name").value, t("quick.name")) as string;
    const count = comesInNumbers(wishes) ? fieldIn(root, "count").value : wishes.count;
    const arrival = arrivalFor({ ...wishes, count });
    wishes = { ...wishes, name: name || unusedName(wishes) };
    return { arrival };
  };

  const reply = await ask({ id: "quick", title: "quick.title", template: "quick", width: 480, context, bind }, read);
  if (!reply) return;
  last = wishes;
  await create(salle!, wishes, reply.arrival);
}
