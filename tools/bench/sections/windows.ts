export { benchWindows as default } from "../windows.ts";
