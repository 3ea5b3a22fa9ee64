import { TOOLS } from "../../tracker/tools.ts";

export function register(): void {
  TOOLS.push({
    id: "balance",
    icon: "fa-scale-balanced",
    label: "balance.title",
    prominent: (fight) => fight!.ledger.stage === "setup",
    shown: (fight) => game.user.isGM && fight !== undefined && fight.snapshots.size > 0 && !fight.over,
    use: async (fight) => new (await import("./balance-window.ts")).BalanceWindow(fight!).open(),
  });
}
