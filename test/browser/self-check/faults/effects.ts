export const FAULTS = {
  effects: `patch(ActiveEffect.prototype, "update", async () => undefined)`,
  itemEffects: `patch(Actor.prototype, "allApplicableEffects", function () { return this.effects; })`,
};
