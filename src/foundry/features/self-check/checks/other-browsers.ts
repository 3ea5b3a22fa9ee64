import { change } from "../../../documents/writes.ts";
import { command } from "../../../fight/connection.ts";
import { fightOf } from "../../../fight/fights.ts";
import { ledgerOf } from "../../../fight/ledger-flag.ts";
import { SYSTEM } from "../../../system.ts";
import { type Check, expectSame, NotTested } from "../check.ts";
import { callOtherBrowsers, onlinePlayer, sendProbe } from "../probe.ts";
import { lastConnected } from "../register.ts";

export const CHECKS: Check[] = [
  {
    id: "senderId",
    async run(scratch) {
      const replies = await callOtherBrowsers(scratch);
      if (replies.length === 0) throw new NotTested("alone");
      for (const { user, sender, heardFrom } of replies)
        expectSame("game.socket.on(payload, userId)", [sender, heardFrom], [user, game.user.id]);
    },
  },
  {
    id: "userConnected",
    async run(scratch) {
      const others = [...lastConnected].filter(([id]) => id !== game.user.id);
      if (others.length === 0) throw new NotTested("nobodyJoined");
      const replies = await callOtherBrowsers(scratch);
      for (const [id, connected] of others) {
        const answers = replies.some(({ user }) => user === id);
        expectSame("userConnected", connected, answers);
      }
    },
  },
  {
    id: "playerWrite",
    disruptive: true,
    async run(scratch) {
      const user = onlinePlayer().id!;
      const { combat } = await scratch.duel();
      const replies = sendProbe(scratch, { user, task: "write", combat: combat.id! });
      await scratch.until("game.socket.emit", () => replies[0]);
      expectSame("Combat#flags", foundry.utils.getProperty(combat.flags, `${SYSTEM}.probe`), undefined);
    },
  },
  {
    id: "playerClick",
    disruptive: true,
    async run(scratch) {
      const user = onlinePlayer().id!;
      const { combat } = await scratch.duel();
      for (const combatant of combat.combatants) {
        await change(game.actors.get(combatant.actorId!)!, { ownership: { [user]: 3 } });
        await change(combatant, { hidden: false });
      }
      await command(combat, { type: "begin" });
      await scratch.until("begin", async () => (await fightOf(combat)).progress?.needed);
      const { revision } = ledgerOf(combat);
      const replies = sendProbe(scratch, { user, task: "play", combat: combat.id! });
      const { error } = await scratch.until("game.socket.emit", () => replies[0]);
      expectSame("answer", error, undefined);
      await scratch.until("Combat#update", () => ledgerOf(combat).revision > revision);
    },
  },
];
