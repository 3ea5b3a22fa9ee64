import { summaryOn } from "../../../features/record/fight-record.ts";
import { cardOn } from "../../card/card-flag.ts";
import { election } from "../../fight/connection.ts";

export function register(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = election.isHeld ? cardOn(message) : undefined;
    const ending = summaryOn(card)?.ending;
    if (ending) void import("./remember.ts").then(({ remember }) => remember(card!.combat!, ending));
  });
}
