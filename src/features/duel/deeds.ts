import * as v from "valibot";
import type { Bout } from "../../core/bout.ts";
import type { LoadedRuleset } from "../../core/ruleset.ts";
import { type DuelAgreement, duelStateOf, FOULS, JUDGE, opponentIn } from "./state.ts";
import { type Care, CARES } from "./poison.ts";

const id = v.pipe(v.string(), v.maxLength(64));

/** All that people do in a duel besides fencing. */
export const DeedSchema = v.variant("deed", [
  v.object({ deed: v.literal("pick"), fighter: id, blade: v.number() }),
  v.object({ deed: v.literal("halt") }),
  v.object({ deed: v.literal("resume") }),
  v.object({ deed: v.literal("warn"), fighter: id }),
  v.object({ deed: v.literal("foul"), fighter: id, foul: v.picklist(FOULS) }),
  v.object({ deed: v.literal("check"), fighter: id, care: v.picklist(Object.keys(CARES) as Care[]) }),
  v.object({ deed: v.literal("verdict"), winner: v.nullable(id), words: v.pipe(v.string(), v.maxLength(300)) }),
  v.object({ deed: v.literal("plead"), fighter: id }),
  v.object({ deed: v.literal("mercy"), given: v.boolean() }),
  v.object({ deed: v.literal("misericorde"), slain: v.boolean() }),
  v.object({ deed: v.literal("envenom"), fighter: v.nullable(id), weapon: id, venom: v.unknown() }),
  v.object({ deed: v.literal("wipe") }),
  v.object({ deed: v.literal("palm"), fighter: id }),
  v.object({ deed: v.literal("onset") }),
]);

export type Deed = v.InferOutput<typeof DeedSchema>;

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

/** Whose deed it is: duellists, the judge, or with none of these the GM alone. The GM may do any. */
export function doersOf(ground: DuelContext, bout: Bout, deed: Deed): string[] {
  const { plea } = duelStateOf(bout);
  const fallen = fallenIn(ground, bout);
  switch (deed.deed) {
    case "pick":
    case "plead":
    case "palm":
      return [deed.fighter];
    case "mercy":
      return plea ? [opponentIn(ground.agreement, plea), JUDGE] : [JUDGE];
    case "misericorde":
      return fallen ? [opponentIn(ground.agreement, fallen)] : [];
    case "envenom":
    case "wipe":
    case "onset":
      return [];
    default:
      return [JUDGE];
  }
}
