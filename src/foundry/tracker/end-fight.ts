import { fightResult } from "../../referee/finish.ts";
import { command } from "../fight/connection.ts";
import { fightOf } from "../fight/fights.ts";
import { ask } from "../ui/window.ts";
import { t, words } from "../words.ts";
import { actorsOf, showDefeat } from "./marking.ts";

export async function endFight(combat: Combat): Promise<void> {
  const fight = await fightOf(combat);
  const context = (): object => ({ text: fight.over ? words(fightResult(fight)) : t("end.unfinished") });
  const restore = await ask(
    { id: "end", title: "end.title", template: "end-fight", context },
    ({ dataset }) => dataset.restore !== undefined,
  );
  if (restore === undefined) return;
  const defeated = actorsOf(combat.combatants.filter(({ isDefeated }) => isDefeated));
  await command(combat, { type: "finish", restore });
  if (restore) await showDefeat(defeated, false);
}
