import { onHook } from "./hooks.ts";
import { SYSTEM } from "./system.ts";
import { attempt } from "./words.ts";

const DRAG_TYPE = `${SYSTEM}.move`;

interface DraggedMove {
  readonly type: string;
  readonly actor: string;
  readonly move: string;
  readonly name: string;
  readonly img: string | null;
}

export function dragMove(event: DragEvent, actor: Actor): void {
  const row = (event.target as HTMLElement).closest?.<HTMLElement>("[data-drags-move]");
  if (!row) return;
  const { dragsMove, label } = row.dataset;
  const data: DraggedMove = {
    type: DRAG_TYPE,
    actor: actor.uuid,
    move: dragsMove!,
    name: `${label} (${actor.name})`,
    img: actor.img,
  };
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

async function addMacro({ actor, move, name, img }: DraggedMove, slot: number): Promise<void> {
  const command = `await game.system.api.use(${JSON.stringify(actor)}, ${JSON.stringify(move)});`;
  const known = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = known ?? (await Macro.create({ name, type: "script", command, img }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  onHook("hotbarDrop", (_bar: unknown, data: DraggedMove, slot: number) => {
    if (data.type !== DRAG_TYPE) return true;
    attempt(() => addMacro(data, slot));
    return false;
  });
}
