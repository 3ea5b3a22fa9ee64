import { withEffects } from "../../core/effects.ts";
import { cachedMenu } from "../../core/menu-cache.ts";
import { rate } from "../../core/rating.ts";
import { actionsToLoad, type Unloaded } from "../../core/reloading.ts";
import { STUNTS } from "../../core/stunts.ts";
import { type Choice, type SubOption, chosenSetting, isLegal, type Option } from "../../core/table.ts";
import { refusalsOf, say, type Text } from "../../core/text.ts";
import { isFoe, isUp, gapToNearestFoe } from "./board.ts";
import { isDonning } from "./harm.ts";
import { type SupplyRefusal, supplyRefusalOf } from "./recovery.ts";
import type {
  Action,
  VigorFighter,
  Menu,
  Missile,
  Movement,
  MovementSubOption,
  MovementOption,
  Profile,
  ShotAction,
  Stance,
  StanceAction,
  VigorBout,
} from "./types.ts";
import { stanceName, STANCES } from "./stances.ts";

export const refusal = refusalsOf("vigor");

const STAYING: readonly Movement[] = ["close-distance", "maintain-distance", "hold-ground"];
const LEAVING: readonly Movement[] = ["create-distance", "race"];
const TRADE_ODDS = { chances: ["hits", "hurt"], means: ["damage", "taken"] };
const GUARD_ODDS = { chances: ["hurt"], means: ["taken"] };

const DIFFICULT: Option = { id: "difficult", label: say("vigor.shot.difficult") };
const SHOT_SUB_OPTION: SubOption = {
  id: "shot",
  label: say("vigor.shot.label"),
  options: [{ id: "clear", label: say("vigor.shot.clear") }, DIFFICULT],
};

export function isDifficult(choice: Choice): boolean {
  return chosenSetting(choice, SHOT_SUB_OPTION) === DIFFICULT;
}

/** All that a menu depends on, besides the sheet. */
interface Situation {
  readonly inMelee: boolean;
  /** Trained to parry the unarmed, but every foe is armed. */
  readonly outmatched: boolean;
  readonly donning: boolean;
  readonly unhelped: boolean;
  readonly drink: SupplyRefusal;
  readonly unloaded: Unloaded;
}

export function named(id: string): Option {
  return { id, label: say(`vigor.move.${id}`), hint: say(`vigor.hint.${id}`) };
}

export function movementOptions({ speed }: Profile): MovementOption[] {
  return [...STAYING, ...LEAVING].map((id) => ({ ...named(id), id, rating: speed }));
}

function movementSubOption(profile: Profile, { inMelee }: Situation): MovementSubOption {
  const usual: Movement = profile.shoots && !inMelee ? "maintain-distance" : "close-distance";
  const options = movementOptions(profile)
    .map((option) => (inMelee && LEAVING.includes(option.id) ? { ...option, refusal: refusal("leaving") } : option))
    .sort((a, b) => Number(b.id === usual) - Number(a.id === usual));
  return { id: "movement", label: say("vigor.group.movement"), options };
}

function stanceRefusal(profile: Profile, stance: Stance, { outmatched }: Situation): Text | undefined {
  if (stance !== "parry") return stance === "feint" ? profile.noFeint : undefined;
  if (profile.parries === "nobody") return refusal("training");
  return outmatched ? refusal("armedFoe") : undefined;
}

function blockFrom({ stance, label, subOptions, refusal: reason }: StanceAction, { shield }: Profile): StanceAction {
  return {
    type: "block",
    id: `block-${stance}`,
    stance,
    label: say("vigor.move.block", { stance: label }),
    hint: say("vigor.hint.block", { die: say(`vigor.die.${shield}`) }),
    refusal: reason,
    subOptions,
    odds: GUARD_ODDS,
  };
}

function otherActions(profile: Profile, situation: Situation): Action[] {
  const moves = movementOptions(profile)
    .filter(({ id }) => LEAVING.includes(id))
    .map((option): Action => {
      const odds = { chances: [option.id === "race" ? "first" : "escapes", "hurt"] };
      return { ...option, type: "move", minor: true, odds };
    });
  const drink: Action = {
    ...named("drink"),
    type: "drink",
    refusal: situation.drink && refusal(situation.drink),
    minor: situation.inMelee || situation.drink !== undefined,
    odds: { chances: ["hurt"], means: ["regained", "taken"] },
  };
  const don: Action = { ...named("don"), type: "don", refusal: situation.unhelped ? refusal("help") : undefined };
  const other: Action = { ...named("other"), type: "other", minor: true, passive: true };
  return [drink, ...(situation.donning ? [don] : []), ...moves, other];
}

/** One for each skill: the first that is loaded, if any is. */
function missilesReady({ missiles }: Profile, unloaded: Unloaded): Missile[] {
  const ofSkill = (skill: string): Missile[] => missiles.filter((missile) => missile.skill === skill);
  return [...new Set(missiles.map(({ skill }) => skill))].map(
    (skill) => ofSkill(skill).find(({ weapon }) => actionsToLoad(unloaded, weapon) === 0) ?? ofSkill(skill)[0]!,
  );
}

function reloads(profile: Profile, { unloaded, inMelee }: Situation, subOptions: readonly SubOption[]): Action[] {
  const empty = profile.missiles.find(({ weapon }) => actionsToLoad(unloaded, weapon) > 0);
  if (!empty) return [];
  const { weapon } = empty;
  const label = say("vigor.move.reload", { weapon: empty.label });
  const hint = say("vigor.hint.reload", { rounds: actionsToLoad(unloaded, weapon) });
  return [{ type: "reload", id: "reload", weapon, label, hint, subOptions, minor: inMelee && profile.hasBlade }];
}

function buildMenu(profile: Profile, situation: Situation): Menu {
  const movement = movementSubOption(profile, situation);
  const subOptions = [movement];
  const prefersMissile = profile.shoots && !(situation.inMelee && profile.hasBlade);
  const strikes = STANCES.map((stance): StanceAction => ({
    type: "strike",
    id: stance,
    stance,
    label: stanceName(profile, stance),
    rating: profile.melee.attack,
    hint: say(`vigor.hint.${stance}`),
    refusal: stanceRefusal(profile, stance, situation),
    aimed: true,
    subOptions,
    odds: TRADE_ODDS,
  }));
  const shots = missilesReady(profile, situation.unloaded).map((missile): ShotAction => ({
    type: "shot",
    id: `shot-${missile.skill}`,
    missile,
    label: say("vigor.move.shot", { weapon: missile.label }),
    rating: withEffects(
      rate(say(`vigor.field.${missile.skill}`), profile.fencer.values[missile.skill]),
      profile.fencer,
      "attack",
    ),
    hint: say("vigor.hint.shot", { die: say(`vigor.die.${missile.die}`) }),
    aimed: true,
    minor: situation.inMelee && !prefersMissile,
    refusal: actionsToLoad(situation.unloaded, missile.weapon) > 0 ? refusal("unloaded") : undefined,
    subOptions: [movement, SHOT_SUB_OPTION],
    odds: TRADE_ODDS,
  }));
  const blocks = profile.shield ? strikes.map((strike) => blockFrom(strike, profile)) : [];
  const attacks = prefersMissile ? [...shots, ...strikes, ...blocks] : [...strikes, ...blocks, ...shots];
  // A stunt deals no blow, but keeps a stance as its guard.
  const stance = stanceRefusal(profile, "parry", situation) ? "fast" : "parry";
  const stunts = STUNTS.map((stunt): Action => ({ ...stunt, stance, subOptions }));
  const actions = [
    ...attacks,
    ...reloads(profile, situation, subOptions),
    ...stunts,
    ...otherActions(profile, situation),
  ];
  return { actions, strikes: strikes.filter(isLegal), shots: shots.filter(isLegal), movement };
}

function isOutmatched({ fighters }: VigorBout, fighter: VigorFighter): boolean {
  const foes = fighters.filter((other) => isFoe(fighter, other));
  return foes.length > 0 && foes.every(({ profile }) => profile.armed);
}

const menuFor = cachedMenu(buildMenu);

/** The fighter's choices as things stand. */
export function menuOf(bout: VigorBout, fighter: VigorFighter): Menu {
  const { profile } = fighter;
  const donning = isDonning(fighter);
  return menuFor(profile, {
    inMelee: gapToNearestFoe(bout, fighter) === 0,
    outmatched: profile.parries === "unarmed" && isOutmatched(bout, fighter),
    donning,
    unhelped: donning && !bout.fighters.some((ally) => ally !== fighter && ally.team === fighter.team && isUp(ally)),
    drink: supplyRefusalOf(fighter, "doses"),
    unloaded: fighter.state.unloaded,
  });
}
