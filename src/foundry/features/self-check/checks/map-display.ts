import { change } from "../../../documents/writes.ts";
import { placeOf } from "../../../map/scene-map.ts";
import { highlight, showPath } from "../../map/path.ts";
import { type Check, expectSame } from "../check.ts";
import { SQUARE } from "../scratch.ts";

export const CHECKS: Check[] = [
  {
    id: "pathAndRuler",
    disruptive: true,
    async run(scratch) {
      const { rulerClass } = CONFIG.Token as unknown as { rulerClass?: { prototype: object } };
      const inherited = Object.getPrototypeOf(rulerClass?.prototype ?? {}) as Record<string, unknown>;
      for (const method of ["_getSegmentStyle", "_getGridHighlightStyle"])
        expectSame(`TokenRuler#${method}`, typeof inherited[method], "function");
      const records = (TokenDocument.prototype as unknown as Record<string, unknown>)._shouldRecordMovementHistory;
      expectSame("TokenDocument#_shouldRecordMovementHistory", typeof records, "function");
      const actor = await scratch.fencer();
      for (const type of [CONST.GRID_TYPES.SQUARE, CONST.GRID_TYPES.GRIDLESS]) {
        const scene = await scratch.scene({ grid: { type, size: SQUARE } });
        const token = await scratch.token(scene, actor);
        await scratch.view(scene);
        expectSame("BaseGrid#sizeX, sizeY", [scene.grid.sizeX, scene.grid.sizeY], [SQUARE, SQUARE]);
        highlight(scene, { places: [placeOf(token)], provokes: false });
        showPath(undefined);
      }
    },
  },
  {
    id: "hiddenToken",
    disruptive: true,
    async run(scratch) {
      const { combat, tokens } = await scratch.duel();
      await change(tokens[0], { hidden: true });
      await change(tokens[0], { hidden: false });
      const combatant = combat.combatants.find(({ token }) => token === tokens[0])!;
      await scratch.until("updateToken", () => !combatant.hidden);
    },
  },
];
