import { type Choice, isLegal, type Table } from "../../core/table.ts";
import { nameOf, say, type Text } from "../../core/text.ts";
import { distanceRefusal } from "./attacks.ts";
import { isClose } from "./board.ts";
import { exchange } from "./exchange.ts";
import { menuOf } from "./menu.ts";
import { mayStrikeFree } from "./reach.ts";
import type { AskFreeAttack, Attack, TempoFighter, TempoBout } from "./types.ts";

const LET_GO = { type: "pass", id: "let-go", label: say("tempo.move.let-go"), passive: true } as const;

/** One basic attack a round on someone who leaves, at no cost in actions and with no tempo at stake. */
export function strikeFree(bout: TempoBout, table: Table, mover: TempoFighter, foe: TempoFighter): void {
  if (!mayStrikeFree(foe, mover)) return;
  const close = isClose(foe, mover);
  const attacks = menuOf(foe)
    .attacks.filter((attack) => attack.basic && isLegal(attack) && attack.move.stroke !== "shot")
    .filter((attack) => !distanceRefusal(attack, close))
    .map((attack): Attack => ({
      ...attack,
      aimed: false,
      subOptions: undefined,
      odds: { chances: ["hits"], means: ["damage"] },
    }));
  const prompt = (): Text => say("tempo.ask.free", { name: nameOf(foe), foe: nameOf(mover) });
  const choice = table.choose<AskFreeAttack>({
    kind: "free-attack",
    role: "reaction",
    fighter: foe,
    mover,
    options: [...attacks, LET_GO],
    prompt,
  });
  if (choice.option.type === "pass") return;
  foe.state.struckFree = true;
  exchange(bout, table, foe, mover, choice as Choice<Attack>, "free");
}
