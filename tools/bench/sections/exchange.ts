export { benchExchange as default } from "../exchange.ts";
