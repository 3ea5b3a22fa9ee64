import type { Fight } from "../../referee/fight.ts";
import { fightResult, sideName } from "../../referee/result.ts";
import { teamsIn, victorIn } from "../../referee/leaving.ts";
import { openBetween } from "../features/between/register.ts";
import { fightOf } from "../fight/fights.ts";
import { showDialog } from "../ui/dialog.ts";
import { render } from "../ui/render.ts";
import { t, words } from "../words.ts";
import { actorsOf } from "./combatant-status.ts";

/** Null is nobody. */
function victorsIn(fight: Fight): (string | null)[] {
  return fight.ledger.stage === "fight" ? [...teamsIn(fight), null] : [];
}

export async function endFight(combat: Combat): Promise<void> {
  const fight = await fightOf(combat);
  const result = fight.over ? words(fightResult(fight)) : t("end.unfinished");
  const warning = fight.feature.endWarning?.(fight);
  const [victors, asFought] = [victorsIn(fight), victorIn(fight) ?? null];
  const sides = victors.map((team) => ({
    label: team === null ? t("leaving.nobody") : words(sideName(fight, team)),
    selected: team === asFought,
  }));
  const read = (after: "keep" | "tend" | "restore") => (form: HTMLFormElement) => {
    const chosen = victors[form.querySelector("select")?.selectedIndex ?? 0];
    return { after, victor: chosen === asFought ? undefined : chosen };
  };
  const choice = await showDialog({
    id: "end",
    title: "end.title",
    content: await render("end-fight", {
      sides,
      text: [result, t("end.text"), ...(warning ? [words(warning)] : [])].join(" "),
    }),
    buttons: [
      { action: "keep", label: t("end.keep"), read: read("keep") },
      { action: "tend", label: t("end.tend"), read: read("tend") },
      { action: "restore", label: t("end.restore"), read: read("restore") },
    ],
  });
  if (!choice) return;
  const { finishFight } = await import("../fight/finish-fight.ts");
  const restore = choice.after === "restore";
  const played = actorsOf(combat.combatants.contents).filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const finish = (): Promise<void> => finishFight(combat, restore, choice.victor);
  await (restore ? (await import("./restore.ts")).restoreEveryone(combat, fight, finish) : finish());
  if (choice.after === "tend") await openBetween(played);
}
