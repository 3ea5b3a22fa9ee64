export { benchRulesets as default } from "../rounds.ts";
