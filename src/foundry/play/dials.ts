import { type Dial, isLegal, type Option } from "../../core/table.ts";
import type { Fight } from "../../referee/fight.ts";
import type { OpenStep } from "../../referee/ledger.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { ledgerOf } from "../fight/ledger-flag.ts";
import { sealedAnswer } from "../fight/letters.ts";
import { redrawLive } from "../ui/live.ts";

/** Whose dials these are. Outside a fight only the remembered ones exist. */
export interface Dialler {
  readonly actor: Actor | null | undefined;
  readonly ruleset: string;
  readonly fight?: Fight;
  readonly fighter?: string;
}

// A dial that is not remembered may be part of a secret choice, so it stays on this seat, and lasts for one step.
const passing = new Map<string, { serial: number; setting: string }>();

/** Remembered dials that were turned for a secret choice. Every seat can read an actor, so they wait here. */
const secrets = new Map<string, { combat: string; step: OpenStep; save(): Promise<void> }>();

function passingKey({ fight, fighter }: Dialler, dial: string): string {
  return `${fight?.id} ${fighter} ${dial}`;
}

export function wantedSetting(dialler: Dialler, dial: Dial): string | undefined {
  const set = passing.get(passingKey(dialler, dial.id));
  if (set && (dial.remembered || set.serial === dialler.fight?.ledger.step.serial)) return set.setting;
  const sealed = dialler.fight && sealedAnswer(dialler.fight, dialler.fighter!)?.dials?.[dial.id];
  if (sealed) return sealed;
  return dial.remembered && dialler.actor ? fencerOf(dialler.actor).dials[`${dialler.ruleset}-${dial.id}`] : undefined;
}

/** The wanted setting if it is legal with this option, else the default. */
export function settingOf(dialler: Dialler, dial: Dial): Option | undefined {
  const legal = dial.options.filter(isLegal);
  const wanted = wantedSetting(dialler, dial);
  return legal.find(({ id }) => id === wanted) ?? legal[0];
}

export function settingsFor(dialler: Dialler, option: Option): Record<string, string> {
  const settings = (option.dials ?? []).map((dial) => [dial.id, settingOf(dialler, dial)?.id] as const);
  return Object.fromEntries(settings.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

export async function turnDial(dialler: Dialler, dial: string, setting: string, remembered: boolean): Promise<void> {
  const key = passingKey(dialler, dial);
  passing.set(key, { serial: dialler.fight?.ledger.step.serial ?? 0, setting });
  redrawLive();
  const { actor, fight, ruleset } = dialler;
  if (!remembered || !actor) return;
  const save = async (): Promise<void> => {
    await change(actor, { system: { dials: { [`${ruleset}-${dial}`]: setting } } });
    if (passing.get(key)?.setting === setting) passing.delete(key);
  };
  if (fight?.progress?.want?.type === "sealed") secrets.set(key, { combat: fight.id, step: fight.ledger.step, save });
  else {
    secrets.delete(key);
    await save();
  }
}

/** Saves the remembered dials whose secret choice has been shown to all. One that was undone is secret still. */
export function saveRevealedDials(): void {
  for (const [key, secret] of secrets) {
    const combat = game.combats.get(secret.combat);
    const { step, resolved } = combat ? ledgerOf(combat) : {};
    const revealed =
      !step || (step.serial === secret.step.serial ? step.replies.length > secret.step.replies.length : resolved);
    if (!revealed) secrets.set(key, { ...secret, step });
    else if (secrets.delete(key)) void secret.save();
  }
}

/** One dial for each id among these options, holding every setting that any of them allows. */
export function dialsAmong(options: readonly Option[]): Dial[] {
  const merged = new Map<string, Dial>();
  for (const dial of options.filter(isLegal).flatMap((option) => option.dials ?? [])) {
    const known = merged.get(dial.id)?.options ?? [];
    const fresh = dial.options.filter((option) => isLegal(option) && !known.some(({ id }) => id === option.id));
    merged.set(dial.id, { ...dial, options: [...known, ...fresh] });
  }
  return [...merged.values()].filter((dial) => dial.options.length > 1);
}
