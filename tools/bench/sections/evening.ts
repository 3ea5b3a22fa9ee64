export { benchEvening as default } from "../evening.ts";
