export const FAULTS = { panning: `patch(canvas, "animatePan", async () => true)` };
