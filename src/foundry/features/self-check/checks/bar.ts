import { type Check, expectSame } from "../check.ts";

/** In screen pixels. */
const RISE = 40;

export const CHECKS: Check[] = [
  {
    id: "panning",
    disruptive: true,
    async run(scratch) {
      await scratch.view(await scratch.scene());
      const { x, y } = canvas.stage!.pivot;
      const onScreen = (): number => canvas.clientCoordinatesFromCanvas({ x, y }).y;
      const before = onScreen();
      const hasRisen = (by: number) => (): boolean => Math.abs(before - onScreen() - by) < 2;
      await canvas.animatePan({ x, y: y + RISE / canvas.stage!.scale.x, duration: 50 });
      await scratch.until("canvas.animatePan", hasRisen(RISE));
      canvas.pan({ x, y });
      await scratch.until("canvas.pan", hasRisen(0));
      expectSame("#board", document.getElementById("board") !== null, true);
    },
  },
];
