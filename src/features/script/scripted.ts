/** The one ruleset that bout scripts are for. It stands alone so that start-up need not load the rest. */
export const SCRIPTED = "tempo";
