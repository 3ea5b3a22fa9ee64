import { type Data, deepClone, isPlain } from "../../shared/objects.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export type ClickHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormData & { object: Data }) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
    controls: { action: string; icon: string; label: string; visible?: boolean | (() => boolean) }[];
  };
  actions: Record<string, ClickHandler | { handler: ClickHandler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Unlike in document data, arrays in options add up. */
export function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value)) old.push(...(value as unknown[]));
    else if (isPlain(old) && isPlain(value)) mergeOptions(old, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** A class and its ancestors, the class itself first. */
export function classChain<T extends object>(cls: T): T[] {
  const parent = Object.getPrototypeOf(cls) as T;
  return parent === Function.prototype ? [cls] : [cls, ...classChain(parent)];
}
