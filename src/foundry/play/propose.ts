import { Refusal, say } from "../../core/text.ts";
import type { Sender } from "../../referee/store.ts";
import { beginFight } from "../fight/begin-fight.ts";
import { hasGM, election, systemSocket } from "../fight/connection.ts";
import { fightOf } from "../fight/fights.ts";
import { addToCombat, newCombat } from "../tracker/add-fighters.ts";
import { confirm } from "../ui/dialog.ts";
import { attempt, notify, t } from "../words.ts";
import { tokenOf } from "./token-of.ts";

export function proposeFight(actor: Actor, targets: readonly TokenDocument[]): void {
  if (!hasGM()) throw new Refusal(say("refusal.noGM"));
  const token = tokenOf(actor);
  const own = token && token.parent === targets[0]?.parent ? token : actor;
  systemSocket.send({ type: "propose", uuids: [own, ...targets].slice(0, 50).map(({ uuid }) => uuid) });
  if (!game.user.isGM) notify("info", t("propose.sent"));
}

async function offer(uuids: readonly string[], sender: Sender): Promise<void> {
  const found = uuids.map((uuid) => foundry.utils.fromUuidSync(uuid, { strict: false }) as unknown);
  const fighters = found.filter(
    (one): one is Actor | TokenDocument => one instanceof Actor || one instanceof TokenDocument,
  );
  const [attacker, ...targets] = fighters;
  if (!attacker?.testUserPermission(game.users.get(sender.id)!, "OWNER") || targets.length === 0) return;
  const text = t("propose.text", { name: attacker.name, foes: targets.map(({ name }) => name).join(", ") });
  if (!(await confirm("propose.title", text, t("propose.yes")))) return;
  const ongoing = game.combats.find((combat) =>
    combat.combatants.some(({ token }) => fighters.some((one) => one === token)),
  );
  const combat = ongoing ?? (await newCombat());
  await addToCombat(combat, fighters);
  if ((await fightOf(combat)).ledger.stage === "setup") await beginFight(combat.id!);
}

export function hearProposals(): void {
  systemSocket.listen((message, sender) => {
    if (message.type === "propose" && election.isHeld) attempt(() => offer(message.uuids, sender));
  });
}
