// The list of Active Effects on a fencer's or an item's sheet, drawn with the `tempo-effects` partial.
import { foldedName } from "../../core/effects.ts";
import { isGiven } from "../../core/fighter-effects.ts";
import { effectOf, faultOf } from "../documents/active-effect.ts";
import { change } from "../documents/writes.ts";
import { openSheet } from "../sheets/common.ts";
import { statusesOn } from "../statuses.ts";
import { templatePath } from "../system.ts";
import { dataOf } from "../ui/controls.ts";
import { confirm } from "../ui/dialog.ts";
import { changesOf } from "../version.ts";
import { t, words } from "../words.ts";
import { endOn } from "./give.ts";
import { effectView } from "./views.ts";

export const EFFECTS_PARTIAL = { "tempo-effects": templatePath("parts/effects") };

type Owner = Actor | Item;

/** The statuses that mirror a fight's conditions are listed apart. */
function documentsOf(owner: Owner): ActiveEffect[] {
  if (!(owner instanceof Actor)) return (owner as Item).effects.contents;
  const mirrored = statusesOn(owner as Actor);
  return [...owner.allApplicableEffects()].filter(({ statuses }) => !mirrored.some((id) => statuses.has(id)));
}

export function effectRows(owner: Owner): object[] {
  const documents = documentsOf(owner);
  const names = documents.filter(({ active }) => active).map(foldedName);
  return documents.map((document) => {
    const effect = effectOf(document);
    const { parent, active, disabled, isSuppressed } = document;
    const view = effectView(effect);
    const notes = [
      Object.keys(effect.bonus).length > 0 ? view.hint : t("effects.otherKind"),
      parent !== owner && t("effects.fromItem", { item: parent!.name }),
      isSuppressed && parent !== owner && t("effects.suppressed"),
      active && names.filter((name) => name === foldedName(document)).length > 1 && t("effects.notStacked"),
    ];
    return {
      uuid: document.uuid,
      name: view.name,
      img: document.img ?? view.img,
      hint: notes.filter(Boolean).join(" · "),
      faults: changesOf(document)
        .flatMap((line) => faultOf(line) ?? [])
        .map((fault) => words(fault)),
      enabled: !disabled,
    };
  });
}

export async function addItemEffect(item: Item): Promise<void> {
  await new (await import("../features/effects/item-effect-window.ts")).ItemEffectWindow(item).open();
}

function documentAt(owner: Owner, control: HTMLElement): ActiveEffect | undefined {
  return documentsOf(owner).find(({ uuid }) => uuid === dataOf(control, "effect"));
}

export function editEffect(owner: Owner, control: HTMLElement): Promise<void> {
  return openSheet(documentAt(owner, control));
}

export async function toggleEffect(owner: Owner, control: HTMLElement): Promise<void> {
  const document = documentAt(owner, control);
  if (document) await change(document, { disabled: !document.disabled });
}

export async function deleteEffect(owner: Owner, control: HTMLElement): Promise<void> {
  const document = documentAt(owner, control);
  if (!document) return;
  const { id } = effectOf(document);
  if (isGiven(id) && owner instanceof Actor && (await endOn([owner as Actor], (effect) => effect.id === id))) return;
  if (await confirm("sheet.delete", t("sheet.deleteText", { item: document.name }), t("sheet.delete")))
    await document.delete();
}
