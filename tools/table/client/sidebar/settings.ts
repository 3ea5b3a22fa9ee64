import type { Data } from "../../shared/objects.ts";
import { DrawnApplication } from "../applications/drawn.ts";
import { button, type Child, h, labelled, select } from "../core/dom.ts";
import type { MenuConfig, SettingConfig } from "../core/settings.ts";
import { DataField } from "../data/fields.ts";
import { tabOptions } from "./sidebar.ts";

const DICE = [4, 6, 8, 10, 12, 20, 100];

function withHint(control: HTMLElement, hint: string | undefined): HTMLElement {
  return h("div", { class: "setting" }, control, hint && h("p", { class: "hint" }, game.i18n.localize(hint)));
}

function drawSetting(config: SettingConfig): HTMLElement {
  const { namespace, key, name = key, type, range } = config;
  const choices =
    config.choices ?? (type instanceof DataField ? (type.options.choices as Record<string, string>) : undefined);
  const value = game.settings.get(namespace, key) as string | number | boolean;
  const onchange = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    if (!input.reportValidity()) return;
    await game.settings.set(namespace, key, input.type === "checkbox" ? input.checked : input.value);
    if (config.requiresReload) location.reload();
  };
  const common = { name: `${namespace}.${key}`, "data-key": `${namespace}.${key}`, onchange };
  const labels = Object.entries(choices ?? {}).map(([choice, label]) => [choice, game.i18n.localize(label)] as const);
  const typed =
    typeof value === "number" ? { type: "number", required: true, step: "any", ...range } : { type: "text" };
  const control = choices
    ? select(common, Object.fromEntries(labels), String(value))
    : h(
        "input",
        typeof value === "boolean" ? { ...common, type: "checkbox", checked: value } : { ...common, ...typed, value },
      );
  return withHint(labelled(game.i18n.localize(name), control), config.hint);
}

function drawMenu({ type, label, hint }: MenuConfig): HTMLElement {
  return withHint(button({ onclick: () => new type().render({ force: true }) }, game.i18n.localize(label)), hint);
}

function drawManualDice(): HTMLElement {
  const methods = game.settings.get("core", "diceConfiguration") as Data;
  const onchange = (): Promise<unknown> => {
    const chosen = box.checked ? DICE.map((sides) => [`d${sides}`, "manual"]) : [];
    return game.settings.set("core", "diceConfiguration", Object.fromEntries(chosen));
  };
  const box = h("input", { type: "checkbox", checked: methods.d20 === "manual", "data-key": "dice", onchange });
  return labelled("Roll dice by hand", box);
}

export class Settings extends DrawnApplication {
  static override DEFAULT_OPTIONS: Data = tabOptions("settings");

  protected draw(): Child[] {
    const { isGM } = game.user;
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    return [
      h("h2", {}, game.system.title),
      ...menus.map(drawMenu),
      ...settings.filter(({ namespace }) => namespace !== "core").map(drawSetting),
      h("h2", {}, "Practice table"),
      h("p", { class: "hint" }, `Acting as Foundry V${game.release.generation}. This is not Foundry Virtual Tabletop.`),
      ...settings.filter(({ namespace }) => namespace === "core").map(drawSetting),
      drawManualDice(),
    ];
  }
}
