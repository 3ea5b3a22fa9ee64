import { isActiveGM } from "../../fight/users.ts";

export function register(): void {
  Hooks.once("ready", () => {
    if (isActiveGM()) void import("./move-pools.ts").then(({ movePools }) => movePools());
  });
}
