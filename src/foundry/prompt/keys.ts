import { SYSTEM } from "../system.ts";
import { BAR_ID } from "./prompt-bar.ts";

/** Returning false leaves the key to the hotbar. */
function press(digit: number, shiftKey: boolean): boolean {
  const button = document.querySelector(`#${BAR_ID} [data-key="${digit}"]`);
  button?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey }));
  return button !== null;
}

function focusBar(): boolean {
  const bar = document.querySelector<HTMLDetailsElement>(`#${BAR_ID} details`);
  if (!bar) return false;
  bar.open = true;
  bar.querySelector<HTMLElement>(".tempo-option, input")?.focus();
  return true;
}

export function registerKeys(): void {
  game.keybindings.register(SYSTEM, "focusBar", {
    name: "TEMPO.keys.focusBar",
    editable: [{ key: "KeyB" }],
    onDown: focusBar,
  });
  for (let digit = 0; digit <= 9; digit++) {
    game.keybindings.register(SYSTEM, `answer${digit}`, {
      name: `TEMPO.keys.${digit}`,
      editable: [{ key: `Digit${digit}` }, { key: `Numpad${digit}` }],
      reservedModifiers: ["Shift"],
      precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
      onDown: ({ isShift }) => press(digit, isShift),
    });
  }
}
