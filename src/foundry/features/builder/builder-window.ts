import { readValue, TEXT, whole } from "../../../core/fields.ts";
import { STYLE_ICONS, type StyleName } from "../../../core/npc-generator.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { Refusal } from "../../../core/text.ts";
import type { Campaign } from "../../../features/between/recovery.ts";
import { armedStyles, type Build, draftFor, faultsOf, suggest } from "../../../features/builder/build.ts";
import { KINDS, type KindName } from "../../../features/builder/kinds.ts";
import type { CatalogueItem } from "../../../features/roster/draft.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { gearOf } from "../../data/gear-model.ts";
import { skillOf } from "../../data/skill-model.ts";
import { portrait } from "../../documents/defaults.ts";
import { MOST_POINTS, worldSetting } from "../../settings.ts";
import { descriptionOf, loadDescriptions } from "../../sheets/descriptions.ts";
import { gistOf } from "../../sheets/fencer/items.ts";
import { isBlank } from "../../sheets/fencer/career.ts";
import { itemsInStock } from "../../sheets/stock.ts";
import { SYSTEM, templatePath } from "../../system.ts";
import { type Control, type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { fieldIn } from "../../ui/controls.ts";
import { confirm } from "../../ui/dialog.ts";
import { t } from "../../words.ts";
import { campaignFor, checkAll } from "../between/care.ts";
import { skillItems } from "../checks/known.ts";
import { catalogueFor, type WorldCatalogue } from "../roster/catalogue.ts";
import { draftView } from "../roster/draft-view.ts";
import { applyBuild, type Built, isStockPicture, replacedItems } from "./apply.ts";
import { type BuilderContext, choicesView, movesView } from "./view.ts";

interface Stock extends WorldCatalogue, Campaign {
  /** By UUID. */
  readonly items: ReadonlyMap<string | undefined, Item>;
  readonly skills: readonly Item[];
}

/** Only what this user may see, and one of each. The world's own copy of an item wins. */
async function stockFor(ruleset: Ruleset): Promise<Stock> {
  const [catalogue, campaign, visible, skills] = await Promise.all([
    catalogueFor(ruleset),
    campaignFor(ruleset),
    itemsInStock(ruleset.id),
    skillItems(),
  ]);
  await loadDescriptions(visible);
  const items = new Map<string | undefined, Item>(visible.map((item) => [item.uuid, item]));
  const seen = catalogue.available.filter(({ uuid }) => items.has(uuid));
  const available = [...new Map(seen.map((one) => [`${one.type} ${one.identifier}`, one])).values()];
  return { ...catalogue, ...campaign, available, items, skills };
}

export async function openBuilder(actor: Actor, ruleset: Ruleset): Promise<void> {
  await checkAll([actor]);
  await new BuilderWindow(actor, await stockFor(ruleset)).open();
}

/** It opens on a legal fencer, and every choice leads to another. */
class BuilderWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-builder",
    window: { title: "TEMPO.builder.title" },
    position: { width: 880 },
    // Finish is an action, so that Enter after typing a name does not end the build.
    actions: {
      kind: BuilderWindow.#choose,
      style: BuilderWindow.#choose,
      buy: BuilderWindow.#buy,
      finish: BuilderWindow.#finish,
    },
  };
  static PARTS: Parts = {
    choices: { template: templatePath("builder/choices"), scrollable: [""] },
    preview: { template: templatePath("builder/preview") },
  };

  /** The GM may change the budget while it is open. */
  protected override readonly live = true;
  readonly #actor: Actor;
  readonly #stock: Stock;
  #name: string;
  #build: Build;
  /** Once points have been moved by hand, only a new kind spends them afresh. */
  #adjusted = false;
  #saving = false;

  constructor(actor: Actor, stock: Stock) {
    super();
    this.#actor = actor;
    this.#stock = stock;
    this.#name = actor.name;
    this.#build = suggest(this.#context, "duellist", armedStyles(stock)[0]!);
  }

  get #context(): BuilderContext {
    const itemOf = ({ uuid }: CatalogueItem): Item => this.#stock.items.get(uuid)!;
    return {
      ...this.#stock,
      rank: fencerOf(this.#actor).rank,
      budget: worldSetting("builderPoints"),
      costOf: (item) => gearOf(itemOf(item)).cost,
      gistOf: (item) => gistOf(descriptionOf(itemOf(item))),
    };
  }

  get #built(): Built {
    const draft = draftFor(this.#context, this.#build, this.#name);
    const wanted: readonly string[] = KINDS[this.#build.kind].skills;
    const skills = this.#stock.skills.filter((item) => wanted.includes(skillOf(item).identifier));
    return { draft, skills, img: portrait(draft, STYLE_ICONS[this.#build.style]) };
  }

  protected override async _prepareContext(): Promise<object> {
    const [context, actor] = [this.#context, this.#actor];
    const { kind, style, blades } = this.#build;
    if (!this.#adjusted) this.#build = suggest(context, kind, style, blades);
    const { draft, img, skills } = this.#built;
    return {
      ...choicesView(context, this.#build),
      name: this.#name,
      img: isStockPicture(actor, actor.img) ? img : actor.img,
      preview: draftView(this.#stock, draft),
      moves: movesView(this.#stock, draft),
      skills: skills.map(({ name }) => name).join(", "),
      isGM: game.user.isGM,
    };
  }

  protected override async _onChangeControl(control: Control): Promise<void> {
    const { name, value, dataset } = control;
    const { blades, specials } = this.#build;
    if (name === "name") this.#readName();
    else if (dataset.hand) this.#build = { ...this.#build, blades: { ...blades, [dataset.hand]: value } };
    else if (name === "budget") {
      const points = readValue(whole(0, 0, MOST_POINTS), value, t("setting.builderPoints.name")) as number;
      await game.settings.set(SYSTEM, "builderPoints", points);
    } else {
      const others = specials.filter((one) => one !== value);
      this.#adjust({ specials: (control as HTMLInputElement).checked ? [...others, value] : others });
    }
  }

  #readName(): void {
    this.#name = (readValue(TEXT, fieldIn(this.element, "name").value, t("sheet.name")) as string) || this.#actor.name;
  }

  #adjust(changes: Partial<Build>): void {
    this.#adjusted = true;
    this.#build = { ...this.#build, ...changes };
  }

  static async #choose(this: BuilderWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (dataset.kind) this.#adjusted = false;
    const changes = dataset.kind
      ? { kind: dataset.kind as KindName }
      : { style: dataset.style as StyleName, blades: {} };
    this.#build = { ...this.#build, ...changes };
    await this.render();
  }

  static async #buy(this: BuilderWindow, _event: Event, button: HTMLElement): Promise<void> {
    // A barred button keeps the focus, and so is not disabled.
    if (button.ariaDisabled === "true") return;
    const { trait, from, by } = button.dataset;
    this.#adjust({ bought: { ...this.#build.bought, [trait!]: Number(from) + Number(by) } });
    await this.render();
  }

  async #mayReplace(): Promise<boolean> {
    const [actor, { ruleset }] = [this.#actor, this.#stock];
    if (isBlank(actor, ruleset)) return true;
    const items = replacedItems(actor, ruleset).map(({ name }) => name);
    const text = t(items.length > 0 ? "builder.replaceAll" : "builder.replaceStatistics", {
      name: actor.name,
      items: items.join(", "),
    });
    return confirm("builder.title", text, t("builder.replace"));
  }

  static async #finish(this: BuilderWindow): Promise<void> {
    if (this.#saving) return;
    this.#readName();
    const [fault] = faultsOf(this.#context, this.#build);
    if (fault) throw new Refusal(fault);
    this.#saving = true;
    try {
      await checkAll([this.#actor]);
      if (!(await this.#mayReplace())) return;
      await applyBuild(this.#stock, this.#actor, this.#built);
      await this.close({ animate: false });
    } finally {
      this.#saving = false;
    }
  }
}
