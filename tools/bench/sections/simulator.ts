export { benchSimulator as default } from "../simulator.ts";
