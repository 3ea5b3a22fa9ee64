import * as v from "valibot";
import type { Bout } from "../../core/bout.ts";
import type { LoadedRuleset } from "../../core/ruleset.ts";
import { type DuelAgreement, duelStateOf, FOULS, JUDGE, opponentIn } from "./state.ts";
import { type Care, CARES } from "./poison.ts";

const id = v.pipe(v.string(), v.maxLength(64));

/** All that people do in a duel besides fencing. */
export const DuelActionSchema = v.variant("type", [
  v.object({ type: v.literal("pick"), fighter: id, blade: v.number() }),
  v.object({ type: v.literal("standIn"), fighter: id, absent: v.pipe(v.string(), v.maxLength(1000)) }),
  v.object({ type: v.literal("halt") }),
  v.object({ type: v.literal("resume") }),
  v.object({ type: v.literal("warn"), fighter: id }),
  v.object({ type: v.literal("foul"), fighter: id, foul: v.picklist(FOULS) }),
  v.object({ type: v.literal("check"), fighter: id, care: v.picklist(Object.keys(CARES) as Care[]) }),
  v.object({ type: v.literal("verdict"), winner: v.nullable(id), words: v.pipe(v.string(), v.maxLength(300)) }),
  v.object({ type: v.literal("plead"), fighter: id }),
  v.object({ type: v.literal("mercy"), given: v.boolean() }),
  v.object({ type: v.literal("misericorde"), slain: v.boolean() }),
  v.object({ type: v.literal("envenom"), fighter: v.nullable(id), weapon: id, venom: v.unknown() }),
  v.object({ type: v.literal("wipe") }),
  v.object({ type: v.literal("palm"), fighter: id }),
  v.object({ type: v.literal("onset") }),
]);

export type DuelAction = v.InferOutput<typeof DuelActionSchema>;

/** These answer a halt, a plea or a fall, and must not be taken for the answer to a later one. */
export const ANSWERS: readonly DuelAction["type"][] = ["resume", "mercy", "misericorde"];

export interface DuelContext {
  readonly loadedRuleset: LoadedRuleset;
  readonly agreement: DuelAgreement;
  readonly begun: boolean;
  /** The ids of a duellist's weapons. */
  readonly weaponsOf: (fighter: string) => readonly string[];
}

/** In a duel to the death, the one who lies at the other's mercy, until that is settled. */
export function fallenIn(
  { loadedRuleset: { rules }, agreement }: Pick<DuelContext, "loadedRuleset" | "agreement">,
  bout: Bout,
): string | undefined {
  const down = agreement.duellists.filter((one) => bout.fighters.some((f) => f.id === one && rules.isDown(f)));
  return agreement.terms.terms === "death" && down.length === 1 && !duelStateOf(bout).misericorde ? down[0] : undefined;
}

/** Whose action it is: duellists, the judge, or with none of these the GM alone. The GM may do any. */
export function performersOf(context: DuelContext, bout: Bout, action: DuelAction): string[] {
  const { plea } = duelStateOf(bout);
  const fallen = fallenIn(context, bout);
  switch (action.type) {
    case "pick":
    case "plead":
    case "palm":
      return [action.fighter];
    case "mercy":
      return plea ? [opponentIn(context.agreement, plea), JUDGE] : [JUDGE];
    case "misericorde":
      return fallen ? [opponentIn(context.agreement, fallen)] : [];
    case "standIn":
    case "envenom":
    case "wipe":
    case "onset":
      return [];
    default:
      return [JUDGE];
  }
}
