import { runningFights } from "../fight/fights.ts";
import { isPromptedHere } from "../fight/users.ts";
import { pause } from "../pause.ts";
import { addCardListener } from "../ui/controls.ts";
import { keepLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { addPromptListeners, PROMPT_ACTIONS } from "./prompt-actions.ts";
import { promptsView } from "./prompts-view.ts";

/** In a window lower than this it starts folded, to leave the cards their room. */
const LEAST_HEIGHT = 720;

/** In milliseconds. The bar and the card are drawn first, and an exchange's several writes cost one drawing. */
const DELAY = 120;

let isOpen = innerHeight >= LEAST_HEIGHT;
let drawing: Promise<string> | undefined;

async function drawPrompts(): Promise<string> {
  await pause(DELAY);
  drawing = undefined;
  const fights = (await runningFights())
    .filter(({ ledger }) => ledger.step.card === undefined)
    .map((fight) => ({
      ruleset: fight.ledger.ruleset,
      prompts: promptsView(fight, ({ owners }) => isPromptedHere(owners), 1),
    }))
    .filter(({ prompts }) => prompts.questions.length > 0);
  return fights.length > 0 ? render("chat-prompt", { fights, isOpen }) : "";
}

/** An attack has no card until it is made, so its buttons go under the chat log. They cost no write. */
export async function showChatPrompt(): Promise<void> {
  const root = Object.assign(document.createElement("div"), { id: "tempo-chat-prompt", className: "tempo" });
  addCardListener(root, PROMPT_ACTIONS);
  addPromptListeners(root);
  const rememberFold = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement && target.parentElement === root) isOpen = target.open;
  };
  root.addEventListener("toggle", rememberFold, { capture: true });
  // It is drawn only while the chat is in front, so that an exchange pays for its buttons once.
  const isShown = (): boolean => root.parentElement?.checkVisibility() ?? false;
  const redraw = await keepLive(root, async () => (isShown() ? (drawing ??= drawPrompts()) : ""));
  const resized = new ResizeObserver(() => void redraw());
  const attach = (): void => {
    document.querySelector("#sidebar .chat-scroll")?.after(root);
    if (root.parentElement) resized.observe(root.parentElement);
  };
  attach();
  // Foundry may not have drawn the chat by `ready`.
  Hooks.on("renderChatLog", attach);
}
