import { fightResult } from "../../referee/finish.ts";
import { fightOf } from "../fight/fights.ts";
import { finishFight } from "../fight/finish-fight.ts";
import { paragraph, showDialog } from "../ui/dialog.ts";
import { t, words } from "../words.ts";

export async function endFight(combat: Combat): Promise<void> {
  const fight = await fightOf(combat);
  const result = fight.over ? words(fightResult(fight)) : t("end.unfinished");
  const warning = fight.feature.endWarning?.(fight);
  const restore = await showDialog({
    id: "end",
    title: "end.title",
    content: paragraph([result, t("end.text"), ...(warning ? [words(warning)] : [])].join(" ")),
    buttons: [
      { action: "keep", label: t("end.keep"), read: () => false },
      { action: "restore", label: t("end.restore"), read: () => true },
    ],
  });
  if (restore === undefined) return;
  const finish = (): Promise<void> => finishFight(combat, restore);
  await (restore ? (await import("./restore.ts")).restoreEveryone(combat, fight, finish) : finish());
}
