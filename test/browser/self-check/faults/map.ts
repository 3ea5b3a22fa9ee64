export const FAULTS = {
  walking: `hook("preUpdateToken", () => false)`,
  oneWayWalls: `patch(CONFIG.Canvas.polygonBackends.move, "testCollision", () => true)`,
};
