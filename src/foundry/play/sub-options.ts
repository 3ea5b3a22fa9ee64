import { type SubOption, isLegal, type Option } from "../../core/table.ts";
import type { Fight } from "../../referee/fight.ts";
import type { OpenStep } from "../../referee/ledger.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { change } from "../documents/writes.ts";
import { ledgerOf } from "../fight/ledger-flag.ts";
import { sealedAnswer } from "../fight/sealed-answers.ts";
import { redrawLive } from "../ui/live.ts";

/** Whose sub-options these are. Outside a fight only the remembered ones exist. */
export interface Chooser {
  readonly actor: Actor | null | undefined;
  readonly ruleset: string;
  readonly fight?: Fight;
  readonly fighter?: string;
}

// A sub-option that is not remembered may be part of a secret choice, so it stays on this client, and lasts for one step.
const localSettings = new Map<string, { serial: number; setting: string }>();

/** Remembered sub-options that were set for a secret choice. Every client can read an actor, so they wait here. */
const savesAfterReveal = new Map<string, { combat: string; step: OpenStep; save(): Promise<void> }>();

function localKey({ fight, fighter }: Chooser, subOption: string): string {
  return `${fight?.id} ${fighter} ${subOption}`;
}

function wantedSetting(chooser: Chooser, subOption: SubOption): string | undefined {
  const set = localSettings.get(localKey(chooser, subOption.id));
  if (set && (subOption.remembered || set.serial === chooser.fight?.ledger.step.serial)) return set.setting;
  const sealed = chooser.fight && sealedAnswer(chooser.fight, chooser.fighter!)?.dials?.[subOption.id];
  if (sealed) return sealed;
  return subOption.remembered && chooser.actor
    ? fencerOf(chooser.actor).dials[`${chooser.ruleset}-${subOption.id}`]
    : undefined;
}

/** The wanted setting if it is legal with this option, else the default. */
export function settingOf(chooser: Chooser, subOption: SubOption): Option | undefined {
  const legal = subOption.options.filter(isLegal);
  const wanted = wantedSetting(chooser, subOption);
  return legal.find(({ id }) => id === wanted) ?? legal[0];
}

export function settingsFor(chooser: Chooser, option: Option): Record<string, string> {
  const settings = (option.subOptions ?? []).map(
    (subOption) => [subOption.id, settingOf(chooser, subOption)?.id] as const,
  );
  return Object.fromEntries(settings.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

export async function setSubOption(
  chooser: Chooser,
  subOption: string,
  setting: string,
  remembered: boolean,
): Promise<void> {
  const key = localKey(chooser, subOption);
  localSettings.set(key, { serial: chooser.fight?.ledger.step.serial ?? 0, setting });
  redrawLive();
  const { actor, fight, ruleset } = chooser;
  if (!remembered || !actor) return;
  const save = async (): Promise<void> => {
    await change(actor, { system: { dials: { [`${ruleset}-${subOption}`]: setting } } });
    if (localSettings.get(key)?.setting === setting) localSettings.delete(key);
  };
  if (fight?.progress?.needed?.type === "sealed")
    savesAfterReveal.set(key, { combat: fight.id, step: fight.ledger.step, save });
  else {
    savesAfterReveal.delete(key);
    await save();
  }
}

/** Saves the remembered sub-options whose secret choice has been shown to all. One that was undone is secret still. */
export function saveRevealedSubOptions(): void {
  for (const [key, secret] of savesAfterReveal) {
    const combat = game.combats.get(secret.combat);
    const { step, resolved } = combat ? ledgerOf(combat) : {};
    const revealed =
      !step || (step.serial === secret.step.serial ? step.replies.length > secret.step.replies.length : resolved);
    if (!revealed) savesAfterReveal.set(key, { ...secret, step });
    else if (savesAfterReveal.delete(key)) void secret.save();
  }
}

/** One sub-option for each id among these options, holding every setting that any of them allows. Its default is the one that most of them have. */
export function subOptionsAmong(options: readonly Option[]): SubOption[] {
  const all = options.filter(isLegal).flatMap((option) => option.subOptions ?? []);
  const merged = new Map<string, SubOption>();
  for (const subOption of all) {
    const known = merged.get(subOption.id)?.options ?? [];
    const fresh = subOption.options.filter((option) => isLegal(option) && !known.some(({ id }) => id === option.id));
    merged.set(subOption.id, { ...subOption, options: [...known, ...fresh] });
  }
  const votes = ({ id }: SubOption, setting: Option): number =>
    all.filter((one) => one.id === id && one.options.find(isLegal)?.id === setting.id).length;
  return [...merged.values()]
    .filter((subOption) => subOption.options.length > 1)
    .map((one) => ({ ...one, options: one.options.toSorted((a, b) => votes(one, b) - votes(one, a)) }));
}
