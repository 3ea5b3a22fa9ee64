export function register(): void {
  Hooks.once("ready", () => {
    if (game.users.activeGM?.isSelf) void import("./move-pools.ts").then(({ movePools }) => movePools());
  });
}
