import type { Carry, GearType, Rank } from "../../core/actor-stats.ts";
import { type Values, whole } from "../../core/fields.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { rulesetNamed } from "../../rulesets/index.ts";
import { FENCER_FIELDS, fencerOf, poolChanges } from "../data/fencer-model.ts";
import { changesForRank } from "../documents/defaults.ts";
import { formatRefusal } from "../data/format.ts";
import { change, storedSystem } from "../documents/writes.ts";
import { diceSettled } from "../fight/dice-3d.ts";
import { fighterFor } from "../fight/fights.ts";
import { dragMove } from "../hotbar.ts";
import { setSubOption } from "../play/sub-options.ts";
import { useMove } from "../play/use-move.ts";
import { addPromptListeners, PROMPT_ACTIONS } from "../prompt/prompt-actions.ts";
import { loadWorldRuleset, worldRuleset } from "../settings.ts";
import { SYSTEM } from "../system.ts";
import { type Control, dataOf, guardActions, ignoreRepeats, valueOf } from "../ui/controls.ts";
import { confirm } from "../ui/dialog.ts";
import { type Block, blockView, FIELD_ACTIONS, FieldEditor, readTyped } from "../ui/fields.ts";
import { draw, whileLive } from "../ui/live.ts";
import { render } from "../ui/render.ts";
import { t, words } from "../words.ts";
import { notesView, openSheet, rename, rulesetChoices, saveUnnamed, SHEET_OPTIONS } from "./common.ts";
import { addGear, carry, gearView, handsView } from "./gear.ts";
import { movesView } from "./moves-view.ts";

export class FencerSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["tempo", "tempo-fencer"],
    position: { width: 720, height: 660 },
    actions: {
      ...PROMPT_ACTIONS,
      ...FIELD_ACTIONS,
      use: FencerSheet.#use,
      lookUp: FencerSheet.#lookUp,
      addItem: FencerSheet.#addItem,
      editItem: FencerSheet.#editItem,
      deleteItem: FencerSheet.#deleteItem,
    },
  };

  readonly fields = new FieldEditor((name) => this.#block(name));
  /** Picked by hand, to look at or prepare another ruleset than the one in use. */
  #picked?: Ruleset;
  #ruleset = worldRuleset();

  protected override _initializeApplicationOptions(options: never): never {
    return guardActions(super._initializeApplicationOptions(options)) as never;
  }

  protected override _onChangeForm(config: never, event: Event): void {
    if (!saveUnnamed(event, (control) => this.#save(control))) super._onChangeForm(config, event);
  }

  protected override async _renderHTML(): Promise<string> {
    await diceSettled();
    const { actor } = this;
    const refusal = formatRefusal(actor);
    if (refusal) return render("notice", { text: words(refusal) });
    const model = fencerOf(actor);
    const part = actor.pack ? undefined : await fighterFor(actor);
    const packed = actor.pack ? actor.flags[SYSTEM]?.ruleset : undefined;
    const ruleset = (this.#ruleset =
      this.#picked ?? part?.fight.loadedRuleset.ruleset ?? (packed ? rulesetNamed(packed) : worldRuleset()));
    const common = {
      id: this.id,
      name: actor.name,
      img: actor.img,
      editable: this.isEditable,
      notes: await notesView(actor, model.description),
    };
    if (!actor.pack && !actor.testUserPermission(game.user, "OBSERVER")) return render("fencer-limited", common);
    return render("fencer", {
      ...common,
      ruleset: ruleset.id,
      rulesets: rulesetChoices(ruleset.id),
      held: handsView(actor, ruleset),
      moves: movesView(await loadWorldRuleset(ruleset), actor, part),
      pools: Object.keys(ruleset.pools)
        .map((name) => ({ name, label: t(`${ruleset.id}.pool.${name}`), ...model.bar(ruleset, name) }))
        .filter(({ max }, index) => index === 0 || max > 0)
        .map((pool) => ({ ...pool, isFlag: pool.max === 1 && ruleset.pools[pool.name]!.startsEmpty })),
      gear: gearView(actor, ruleset),
      fencer: blockView("fencer", this.#block("fencer")),
      statistics: blockView("statistics", this.#block("statistics")),
    });
  }

  protected override _replaceHTML(
    html: string,
    content: HTMLElement,
    { isFirstRender }: { isFirstRender?: boolean },
  ): void {
    draw(content, html);
    if (isFirstRender) this.#addListeners(content);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent === this.actor || !this.isEditable) return super._onDropItem(event, item);
    return (await addGear(this.actor, item, this.#ruleset.id)) ?? null;
  }

  #block(name: string): Block {
    const { actor } = this;
    const { id, fields } = this.#ruleset;
    const system = storedSystem(actor);
    if (name === "statistics") {
      return {
        words: id,
        fields: fields.fencer,
        values: system[id] as Values,
        save: (changes) => change(actor, { system: { [id]: changes } }),
      };
    }
    const token = (rank: unknown): object => (rank && !actor.isToken ? changesForRank(actor, rank as Rank) : {});
    return {
      words: "sheet",
      fields: FENCER_FIELDS,
      values: system,
      save: (changes) => change(actor, { system: changes, ...token(changes.rank) }),
    };
  }

  #setPool(control: HTMLElement): Promise<void> {
    const { id, pools } = this.#ruleset;
    const name = control.dataset.pool!;
    const range = whole(0, pools[name]!.min, fencerOf(this.actor).bar(this.#ruleset, name).max);
    const given = valueOf(control);
    const value = typeof given === "boolean" ? Number(given) : readTyped(control, range, t(`${id}.pool.${name}`));
    return change(this.actor, { system: poolChanges(id, { [name]: value as number }) });
  }

  #itemOf(control: HTMLElement): Item.Implementation {
    return this.actor.items.get(dataOf(control, "item-id")!)!;
  }

  async #save(control: Control): Promise<void> {
    const { actor } = this;
    const { dataset, value } = control;
    if (dataset.path) await this.fields.change(control);
    else if (dataset.pool) await this.#setPool(control);
    else if (dataset.subOption)
      await setSubOption({ actor, ruleset: this.#ruleset.id }, dataset.subOption, value, true);
    else if ("carry" in dataset) await carry(actor, this.#itemOf(control), value as Carry);
    else if (control.matches(".name")) await rename(actor, control);
    else if (control.matches(".ruleset")) {
      this.#picked = rulesetNamed(value);
      await this.render();
    }
  }

  #addListeners(content: HTMLElement): void {
    ignoreRepeats(content);
    addPromptListeners(content);
    content.addEventListener("dragstart", (event) => dragMove(event, this.actor));
    whileLive(() => content.isConnected && (void this.render(), true));
  }

  static #use(this: FencerSheet, { shiftKey }: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    return useMove(this.actor, dataset.option!, { askModifier: shiftKey }, this.#ruleset);
  }

  static async #lookUp(this: FencerSheet): Promise<void> {
    await (
      await import("../features/lookup/lookup-window.ts")
    ).openLookup({
      actor: this.actor,
      ruleset: this.#ruleset.id,
    });
  }

  static async #addItem(this: FencerSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const type = dataset.type as GearType;
    const data = { type, name: t(`sheet.new.${type}`), system: { ruleset: this.#ruleset.id } };
    const [item] = await this.actor.createEmbeddedDocuments("Item", [data as never]);
    await openSheet(item);
  }

  static #editItem(this: FencerSheet, event: Event, link: HTMLElement): Promise<void> {
    event.preventDefault();
    return openSheet(this.#itemOf(link));
  }

  static async #deleteItem(this: FencerSheet, _event: Event, button: HTMLElement): Promise<void> {
    const item = this.#itemOf(button);
    if (await confirm("sheet.delete", t("sheet.deleteText", { item: item.name }), t("sheet.delete")))
      await item.delete();
  }
}
