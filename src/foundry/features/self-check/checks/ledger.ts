import { change } from "../../../documents/writes.ts";
import { storedFlag } from "../../../set-aside.ts";
import { SYSTEM } from "../../../system.ts";
import { type Check, expectSame } from "../check.ts";

const TEXT = ' {"name":"<é> & \\"a.b\\""} ';

export const CHECKS: Check[] = [
  {
    id: "ledgerParts",
    async run(scratch) {
      const actor = await scratch.fencer();
      await change(actor, { flags: { [SYSTEM]: { parts: { kept: TEXT, changed: "1", emptied: "2" } } } });
      await change(actor, { flags: { [SYSTEM]: { parts: { changed: "3", emptied: "", added: "4" } } } });
      const { kept, changed, emptied, added } = storedFlag(actor, "parts") as Record<string, string>;
      expectSame("Document#update, flags", [kept, changed, emptied, added], [TEXT, "3", "", "4"]);
    },
  },
];
