import { SYSTEM } from "../system.ts";
import { BAR_ID } from "./prompt-bar.ts";

/** Returning false leaves the key to the hotbar. */
function press(digit: number, shiftKey: boolean): boolean {
  const button = document.querySelector(`#${BAR_ID} [data-key="${digit}"]`);
  button?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey }));
  return button !== null;
}

export function registerKeys(): void {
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
