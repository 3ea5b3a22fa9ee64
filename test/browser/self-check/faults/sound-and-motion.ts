export const FAULTS = {
  sounds: `patch(foundry.audio.AudioHelper, "play", async () => ({ failed: true }))`,
  mapEffects: `patch(foundry.canvas.animation.CanvasAnimation, "animate", async () => true)`,
  fallenToken: `silence("refreshToken")`,
};
