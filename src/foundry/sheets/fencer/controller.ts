import type { Ruleset } from "../../../core/ruleset.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { EFFECTS_PARTIAL } from "../../effects/documents.ts";
import { diceSettled } from "../../fight/dice-3d.ts";
import { dragMove } from "../../hotbar.ts";
import { setSubOption } from "../../play/sub-options.ts";
import { fillOdds } from "../../prompt/odds.ts";
import { addPromptListeners } from "../../prompt/prompt-actions.ts";
import { templatePath } from "../../system.ts";
import type { Control } from "../../ui/controls.ts";
import { FieldEditor } from "../../ui/fields.ts";
import { attempted } from "../../words.ts";
import { notesView } from "../editing.ts";
import type { FencerSheet } from "../fencer-sheet.ts";
import { addGear } from "../gear.ts";
import type { SheetController } from "../sheet.ts";
import { character } from "./character.ts";
import { effects } from "./effects.ts";
import { fight } from "./fight.ts";
import { gear } from "./gear.ts";
import { header } from "./header.ts";
import { npc } from "./npc.ts";
import { story } from "./story.ts";
import { type FencerPart, type FencerView, viewOf } from "./view.ts";

const limited: FencerPart = { context: async ({ actor }) => ({ notes: await notesView(actor, "description") }) };
const PARTS: Readonly<Record<string, FencerPart>> = { header, fight, character, gear, effects, story, npc, limited };
export const PARTIALS = {
  ...EFFECTS_PARTIAL,
  "tempo-items": templatePath("fencer/items"),
  "tempo-checks": templatePath("fencer/checks"),
};

function ofAllParts<K extends "actions" | "edits" | "blocks">(kind: K): NonNullable<FencerPart[K]> {
  return Object.assign({}, ...Object.values(PARTS).map((part) => part[kind])) as NonNullable<FencerPart[K]>;
}

/** Hands each click, change and render of a fencer's sheet to the part that it belongs to. */
export class FencerController implements SheetController {
  readonly fields = new FieldEditor((name) => ofAllParts("blocks")[name]!(this.#view));
  readonly actions = Object.fromEntries(
    Object.entries(ofAllParts("actions")).map(([name, action]) => [
      name,
      (event: MouseEvent, target: HTMLElement) => action(this.#view, target, event),
    ]),
  );
  readonly #sheet: FencerSheet;
  #drawn!: FencerView;
  /** Picked by hand, to look at or prepare another ruleset than the one in use. */
  #picked?: Ruleset;

  constructor(sheet: FencerSheet) {
    this.#sheet = sheet;
  }

  /** As last drawn, with the actor's data as it is now. */
  get #view(): FencerView {
    return { ...this.#drawn, model: this.#drawn.actor.system as FencerView["model"] };
  }

  async context(): Promise<object> {
    const { document, isSmall, isNpc } = this.#sheet;
    await diceSettled();
    [this.#drawn] = await Promise.all([
      viewOf(document as Actor, this.#picked, isSmall),
      foundry.applications.handlebars.loadTemplates(PARTIALS),
    ]);
    const { actor, model, ruleset } = this.#drawn;
    return { name: actor.name, img: actor.img, epithet: model.epithet, ruleset: ruleset.id, isSmall, isNpc };
  }

  partContext(part: string): Promise<object> | object {
    return PARTS[part]?.context(this.#drawn) ?? {};
  }

  change(control: Control): unknown {
    const { actor, ruleset } = this.#drawn;
    const { edits, subOption } = control.dataset;
    if (subOption) return setSubOption({ actor, ruleset: ruleset.id }, subOption, control.value, true);
    if (edits === "ruleset") return (this.#picked = rulesetNamed(control.value));
    return ofAllParts("edits")[edits ?? ""]?.(this.#view, control);
  }

  rendered(isFirstRender: boolean): void {
    const content = this.#sheet.element.querySelector<HTMLElement>(".window-content")!;
    fillOdds(content);
    if (!isFirstRender) return;
    addPromptListeners(content);
    content.addEventListener("dragstart", (event) => dragMove(event, this.#drawn.actor));
  }

  async drop(item: Item): Promise<Item | null> {
    let added: Item | undefined;
    await attempted(async () => (added = await addGear(this.#drawn.actor, item, this.#drawn.ruleset.id)));
    return added ?? null;
  }
}
