import { deepClone } from "../../shared/objects.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { DataField } from "../data/fields.ts";
import type { Setting } from "../documents/simple.ts";
import { Hooks } from "./hooks.ts";
import { isV14 } from "./strict.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: "world" | "client";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  if (value === null || value === undefined) return value;
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

/** Clients in one browser stand for different computers, so each user has client settings of their own. */
function storageKey(id: string): string {
  return `${game.userId}/${id}`;
}

export class ClientSettings {
  settings = new Map<string, SettingConfig>();
  menus = new Map<string, MenuConfig>();
  /** The world's Setting documents, which can be read from the start. */
  _stored: () => Iterable<{ key?: unknown; value?: unknown }> = () => [];

  register(namespace: string, key: string, config: Omit<SettingConfig, "namespace" | "key">): void {
    const { scope = "client" } = config;
    if (scope !== "world" && scope !== "client")
      throw new Error(`The practice table has no ${String(scope)} settings.`);
    this.settings.set(`${namespace}.${key}`, { ...config, scope, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  _config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && isV14()) return null;
    const config = this._config(id);
    const json =
      config.scope === "world"
        ? [...this._stored()].find((setting) => setting.key === id)?.value
        : localStorage.getItem(storageKey(id));
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this._config(id);
    const value = cast(config, given);
    const json = JSON.stringify(value);
    if (config.scope === "world") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const stored = ([...this._stored()] as Setting[]).find((setting) => setting.key === id);
      await (stored ? stored.update({ value: json }) : CONFIG.Setting.documentClass.create({ key: id, value: json }));
    } else if (localStorage.getItem(storageKey(id)) !== json) {
      localStorage.setItem(storageKey(id), json);
      config.onChange?.(value);
      Hooks.callAll("clientSettingChanged", id, value, {});
    }
    return value;
  }
}
