/** Shows whoever drags a token how much of its Move is left: by the ruler's colour, and by a warning afterwards. */
import type { Fight } from "../../../referee/fight.ts";
import { dragWarning, moveLeftOf } from "../../../referee/moves.ts";
import { type FighterInFight, namesIn, runningFights } from "../../fight/fights.ts";
import { onHook } from "../../hooks.ts";
import { dragOf, type Movement } from "../../map/token-moves.ts";
import { whileLive } from "../../ui/live.ts";
import { notify, words } from "../../words.ts";

/** Blue and orange-red, which colour-blind eyes tell apart too. */
export const PATH_COLOURS = { good: 0x4fb8ff, bad: 0xff5533 };

/** A ruler is drawn many times a second, and cannot wait for a fight to be read. */
let fights: readonly Fight[] = [];

function fighterOf(token: TokenDocument): FighterInFight | undefined {
  return fights.flatMap((fight) => {
    const combatant = game.combats
      .get(fight.id)
      ?.combatants.find((one) => one.tokenId === token.id && one.token === token);
    return combatant ? { fight, fighter: combatant.id! } : [];
  })[0];
}

interface Waypoint {
  readonly stage: string;
  readonly previous: Waypoint | null;
  readonly measurement: { readonly distance: number };
}

interface Ruler {
  readonly token: foundry.canvas.placeables.Token;
  _getSegmentStyle(waypoint: Waypoint): object;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): object;
}

/** Core's figure includes any part of a move that is made already, which the Move left has already counted. */
function colourAt({ document, isOwner }: Ruler["token"], waypoint: Waypoint): { color?: number } {
  const part = isOwner && waypoint.stage === "planned" ? fighterOf(document) : undefined;
  const left = part && moveLeftOf(part.fight, part.fighter);
  if (left === undefined) return {};
  let passed = waypoint.previous;
  while (passed && passed.stage !== "passed") passed = passed.previous;
  const distance = waypoint.measurement.distance - (passed?.measurement.distance ?? 0);
  return { color: distance / document.parent!.grid.distance > left + 0.05 ? PATH_COLOURS.bad : PATH_COLOURS.good };
}

function warn(token: TokenDocument, movement: Movement, _operation: unknown, user: User): void {
  const part = user.id === game.user.id && !user.isGM ? fighterOf(token) : undefined;
  const drag = part && dragOf(token, movement);
  const warning = drag && dragWarning(part.fight, part.fighter, drag);
  if (warning) notify("warn", words(warning, namesIn(part.fight)));
}

export function watchMoveLeft(): void {
  whileLive(async () => ((fights = await runningFights()), true));
  onHook("moveToken", warn);
  const config = CONFIG.Token as unknown as { rulerClass?: new () => Ruler };
  if (!config.rulerClass) return;
  config.rulerClass = class extends config.rulerClass {
    override _getSegmentStyle(waypoint: Waypoint): object {
      return { ...super._getSegmentStyle(waypoint), ...colourAt(this.token, waypoint) };
    }

    override _getGridHighlightStyle(waypoint: Waypoint, offset: object): object {
      return { ...super._getGridHighlightStyle(waypoint, offset), ...colourAt(this.token, waypoint) };
    }
  };
}
