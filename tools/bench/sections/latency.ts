export { benchLatency as default } from "../exchange.ts";
