export const FAULTS = { walking: `hook("preUpdateToken", () => false)` };
