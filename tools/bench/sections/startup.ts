export { benchStartUp as default } from "../windows.ts";
