export { benchAutoPlay as default } from "../rounds.ts";
