import type { Fight } from "../../../referee/fight.ts";
import { cancelButton, type DialogButton, paragraph, showDialog } from "../../ui/dialog.ts";
import { t } from "../../words.ts";
import { fitOut } from "./fit-out.ts";
import { unfittedNotice } from "./unfitted.ts";

/** Names those who are not fitted out, and lets a GM mend that. False if the fight is not to begin. */
export async function askToFitOut(fight: Fight): Promise<boolean> {
  const { isGM } = game.user;
  const button = (action: string): DialogButton<string> => ({
    action,
    label: t(`fitOut.${action}`),
    read: () => action,
  });
  const choice = await showDialog<string | undefined>({
    id: "fit-out",
    title: "fitOut.title",
    width: 460,
    content: paragraph(unfittedNotice(fight)) + paragraph(t(isGM ? "fitOut.explained" : "fitOut.askGM")),
    buttons: isGM ? [button("andBegin"), button("anyway"), cancelButton()] : [cancelButton(), button("anyway")],
  });
  if (choice === "andBegin") await fitOut(fight);
  return choice !== undefined;
}
