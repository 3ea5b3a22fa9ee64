export const FAULTS = {
  pathAndRuler: `patch(canvas.interface.grid, "highlightPosition", undefined)`,
  hiddenToken: `silence("updateToken")`,
};
