import type { Data } from "../../shared/objects.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function valueOf(control: Control): unknown {
  if (control.type === "checkbox") {
    const { checked } = control as HTMLInputElement;
    return control.hasAttribute("value") ? (checked ? control.value : null) : checked;
  }
  if (control.type === "select-multiple")
    return [...(control as HTMLSelectElement).selectedOptions].map(({ value }) => value);
  const dtype = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String");
  if (dtype === "Number") return control.value === "" ? null : Number(control.value);
  return dtype === "Boolean" ? control.value === "true" : control.value;
}

/** Every named control that is not disabled, with its type. Controls that share a name give a list. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const controls = ([...form.elements] as Control[]).filter(
      (control) => control.getAttribute("name") && !control.matches("button, fieldset, :disabled"),
    );
    for (const [name, group = []] of Object.entries(Object.groupBy(controls, (c) => c.getAttribute("name") ?? ""))) {
      const chosen = group.filter((control) => control.type !== "radio" || (control as HTMLInputElement).checked);
      const values = chosen.map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
