import { type Attempt, rateCheck, rollCheck } from "../../../core/checks.ts";
import { title } from "../../../core/events.ts";
import { readValues } from "../../../core/fields.ts";
import { createFighter } from "../../../core/ruleset.ts";
import { Refusal, say } from "../../../core/text.ts";
import { type Campaign, needsSurgeon, SURGERY, tend } from "../../../features/between/recovery.ts";
import { toStats } from "../../../features/roster/draft.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { postEach, type Told } from "../../play/post-each.ts";
import { ALONE, boutAlone, rollAlone } from "../../play/practise.ts";
import { t } from "../../words.ts";
import { checkAll, NAME, toldOf, treat } from "./care.ts";

/** Names their latest fight. One that was deleted unfinished is in no story, but its blows left a stamp. */
function lastFightOf(actor: Actor): string {
  const { fights, paid } = fencerOf(actor);
  return `${fights.at(-1)?.combat ?? ""}/${paid.at(-1)?.seat ?? ""}`;
}

export function wasTended(actor: Actor): boolean {
  return fencerOf(actor).tendedAfter === lastFightOf(actor);
}

export function awaitsSurgeon(context: Campaign, actor: Actor): boolean {
  return !wasTended(actor) && needsSurgeon(context, boutAlone(context, actor).fighters[0]!);
}

/** With no actor it is a hired surgeon: an ordinary person, for whom the work is easy. */
export function surgeryBy(context: Campaign, surgeon: Actor | undefined): Attempt {
  const check = { ...SURGERY, name: t("between.surgery") };
  if (surgeon) return rateCheck(context.rules.checks, boutAlone(context, surgeon).fighters[0]!, check);
  const values = readValues(context.ruleset.fields.fencer);
  const hired = createFighter(context, ALONE, "", toStats({ name: "", rank: "henchman", values, items: [] }));
  return rateCheck(context.rules.checks, hired, { ...check, difficulty: "easy" });
}

async function operate(context: Campaign, surgeon: Actor | undefined, patient: Actor): Promise<Told[]> {
  const { who } = toldOf(patient);
  const name = who.hidden ? say("unseen") : who.name;
  let succeeded = false;
  const { events, rolls, save } = await rollAlone(context, surgeon ?? patient, (_bout, fighter, table) => {
    const attempt = surgeryBy(context, surgeon);
    table.tell?.(title(say("between.told.tends", { name: NAME, patient: name })));
    succeeded = rollCheck(context.rules.checks, table, surgeon ? { ...attempt, fighter } : attempt);
  });
  if (surgeon?.isOwner) await save();
  await change(patient, { system: { tendedAfter: lastFightOf(patient) } });
  const roll = { who: surgeon ? toldOf(surgeon).who : { ...who, name: t("between.hired") }, events, rolls };
  if (!succeeded) return [roll];
  return [roll, await treat(context, patient, say("between.told.tended", { name: NAME }), (one) => tend(context, one))];
}

/** One check for each of them who is hurt, and has not been seen since their last fight. */
export async function callSurgeon(context: Campaign, actors: readonly Actor[], surgeon?: Actor): Promise<void> {
  await checkAll(actors, { gmOnly: !surgeon });
  if (surgeon && context.rules.isDown(boutAlone(context, surgeon).fighters[0]!))
    throw new Refusal(say("between.refusal.surgeonDown", { name: surgeon.name }));
  const patients = actors.filter((actor) => awaitsSurgeon(context, actor));
  if (patients.length === 0) throw new Refusal(say("between.refusal.noPatients"));
  const told: Told[] = [];
  for (const patient of patients) told.push(...(await operate(context, surgeon, patient)));
  await postEach(context.ruleset, t("between.title"), told);
}
