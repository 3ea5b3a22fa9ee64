import { TempoApplication } from "../../ui/application.ts";

const CHANGES = ["updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;

/** A window that shows actors as they are, whoever changes them, and writes to them. */
export class ActorsWindow extends TempoApplication {
  protected override readonly live = true;
  #hooks: number[] = [];
  #busy = false;

  /** A click that comes while the last one is being saved would work from the old figures. */
  protected async oneAtATime(work: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await work().finally(() => (this.#busy = false));
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = (): void => void this.render({ ifChanged: true } as never);
    this.#hooks = CHANGES.map((hook) => Hooks.on(hook, redraw));
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    for (const [index, id] of this.#hooks.entries()) Hooks.off(CHANGES[index]!, id);
  }
}
