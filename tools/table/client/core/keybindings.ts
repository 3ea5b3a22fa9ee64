import { CONST } from "./constants.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

export interface KeyContext {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  repeat: boolean;
  up: boolean;
}

export interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
  precedence?: number;
  restricted?: boolean;
  repeat?: boolean;
}

/** Foundry also counts a button inside a form, which every button of a sheet is. */
function isTyping(): boolean {
  const element = document.activeElement as HTMLElement | null;
  const { keyboardFocus } = element?.dataset ?? {};
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return Boolean(element?.isContentEditable || element?.matches("input, select, textarea, form button"));
}

export class ClientKeybindings {
  actions = new Map<string, KeyAction>();
  _listening = false;

  register(namespace: string, name: string, action: KeyAction): void {
    if (this._listening) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error("This is not a registered keybind action");
    return [...(action.uneditable ?? []), ...(action.editable ?? [])];
  }

  _listen(): void {
    this._listening = true;
    addEventListener("keydown", (event) => this._handle(event, false));
    addEventListener("keyup", (event) => this._handle(event, true));
  }

  _handle(event: KeyboardEvent, up: boolean): void {
    if (!game.ready || isTyping()) return;
    const { code: key, shiftKey: isShift, altKey: isAlt, repeat } = event;
    const isControl = event.ctrlKey || event.metaKey;
    const held = Object.entries({ Shift: isShift, Control: isControl, Alt: isAlt });
    const matches = ({ editable = [], uneditable = [], reservedModifiers = [] }: KeyAction): boolean =>
      [...uneditable, ...editable].some(
        ({ key: bound, modifiers = [] }) =>
          bound === key &&
          held.every(([name, down]) => reservedModifiers.includes(name) || down === modifiers.includes(name)),
      );
    const rank = (action: KeyAction): number => action.precedence ?? CONST.KEYBINDING_PRECEDENCE.NORMAL;
    for (const action of [...this.actions.values()].filter(matches).sort((a, b) => rank(a) - rank(b))) {
      if ((action.restricted && !game.user.isGM) || (repeat && !action.repeat)) continue;
      if (action[up ? "onUp" : "onDown"]?.({ event, key, isShift, isControl, isAlt, repeat, up })) {
        return event.preventDefault();
      }
    }
  }
}
