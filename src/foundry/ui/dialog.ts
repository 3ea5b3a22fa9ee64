import { attempt, t } from "../words.ts";
import { ignoreRepeats } from "./controls.ts";
import { focusFirstControl, rememberFocus } from "./focus.ts";

type DialogV2 = foundry.applications.api.DialogV2;

export interface DialogButton<T> {
  readonly action: string;
  readonly label: string;
  /** Makes the dialog's result. If it throws a Refusal, the user is told and the dialog stays as it was filled in. */
  read(form: HTMLFormElement, button: HTMLElement): T;
}

export interface DialogConfig<T> {
  /** A second dialog with the same id replaces the first. */
  readonly id: string;
  /** A language key, without the system's prefix. */
  readonly title: string;
  readonly width?: number;
  /** HTML, already escaped. */
  readonly content: string;
  /** The first is the one that Enter presses. */
  readonly buttons: readonly DialogButton<T>[];
  /** Makes the result from a `data-action="pick"` button in the content, for choices that need more than a label. */
  readonly pick?: (button: HTMLElement) => T;
  /** For content that changes as it is filled in. */
  readonly opened?: (form: HTMLFormElement) => void;
}

export function cancelButton(): DialogButton<undefined> {
  return { action: "cancel", label: t("cancel"), read: () => undefined };
}

export function paragraph(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text)}</p>`;
}

/** `DialogV2.wait` in our style. It resolves to what the pressed button reads, or to undefined if it is dismissed. */
export async function showDialog<T>({
  id,
  title,
  width = 380,
  content,
  buttons,
  pick,
  opened,
}: DialogConfig<T>): Promise<T | undefined> {
  await foundry.applications.instances.get(`tempo-${id}`)?.close({ animate: false });
  const returnFocus = rememberFocus();
  let result: T | undefined;
  let shown: DialogV2 | undefined;
  // A button's `callback` cannot keep the dialog open, so the form is read before core sees the click.
  const readFirst = (event: Event): void => {
    const pressed = (event.target as Element).closest<HTMLButtonElement>("button[data-action]");
    if (pick && pressed?.dataset.action === "pick") {
      result = pick(pressed);
      return void shown?.close({ animate: false });
    }
    const button = buttons.find(({ action }) => action === pressed?.dataset.action);
    let accepted = !button;
    attempt(() => button && ((result = button.read(pressed!.form!, pressed!)), (accepted = true)));
    if (accepted) return;
    event.preventDefault();
    event.stopPropagation();
  };
  await foundry.applications.api.DialogV2.wait({
    id: `tempo-${id}`,
    classes: ["tempo", "tempo-window"],
    window: { title: `TEMPO.${title}` },
    position: { width },
    // Core strips attributes from content that is given as a string.
    content: Object.assign(document.createElement("div"), { innerHTML: content }),
    buttons: buttons.map(({ action, label }, index) => ({
      action,
      label,
      default: index === 0,
      class: index === 0 && action !== "cancel" ? "primary" : "",
    })),
    form: { closeOnSubmit: false },
    rejectClose: false,
    render: (_event: Event, dialog: DialogV2) => {
      shown = dialog;
      ignoreRepeats(dialog.element);
      dialog.element.querySelector("form")!.addEventListener("click", readFirst, { capture: true });
      focusFirstControl(dialog.element);
      opened?.(dialog.element.querySelector("form")!);
    },
  });
  // Without core's animation, the focus is back before the caller opens anything else.
  await shown?.close({ animate: false });
  returnFocus();
  return result;
}

/** `title` is a language key; the others are the words themselves. */
export async function confirm(title: string, text: string, yes: string): Promise<boolean> {
  const buttons = [{ action: "yes", label: yes, read: () => true }, cancelButton()];
  return (await showDialog<boolean | undefined>({ id: "confirm", title, content: paragraph(text), buttons })) ?? false;
}
