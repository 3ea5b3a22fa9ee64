import { type Check, expectSame } from "../check.ts";
import { callOtherBrowsers, onlinePlayer, sendProbe } from "../probe.ts";

export const CHECKS: Check[] = [
  {
    id: "recipients",
    async run(scratch) {
      const player = onlinePlayer().id!;
      const [forOthers, forPlayer] = [game.user.id!, player].map((user) => sendProbe(scratch, undefined, [user]));
      // Messages keep their order, so any reply to those has come by the time that everyone has answered this.
      await callOtherBrowsers(scratch);
      const heard = [forOthers!, forPlayer!].map((replies) => replies.some(({ user }) => user === player));
      expectSame("game.socket.emit(channel, payload, { recipients })", heard, [false, true]);
    },
  },
];
