import type { Gain } from "../../../core/campaign-rules.ts";
import { title } from "../../../core/events.ts";
import type { Ruleset } from "../../../core/ruleset.ts";
import { labelFor, say, type Text } from "../../../core/text.ts";
import type { Campaign } from "../../../features/between/recovery.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { gearOf, isTraining } from "../../data/gear-model.ts";
import { change } from "../../documents/writes.ts";
import { postEach } from "../../play/post-each.ts";
import { useMove } from "../../play/use-move.ts";
import { descriptionOf, loadDescriptions } from "../../sheets/descriptions.ts";
import { gistOf } from "../../sheets/fencer/items.ts";
import { addGear, itemsIn } from "../../sheets/gear.ts";
import { itemsInStock } from "../../sheets/stock.ts";
import { templatePath } from "../../system.ts";
import type { Parts, WindowOptions } from "../../ui/application.ts";
import { t, words } from "../../words.ts";
import { ActorsWindow } from "./actors-window.ts";
import { campaignFor, checkAll, NAME, toldOf } from "./care.ts";
import { paying, paysToLearn, unspentOf } from "./experience.ts";

interface Lesson {
  readonly id: string;
  readonly group: string;
  readonly name: string;
  readonly cost: number;
  readonly img?: string | null;
  readonly gist?: string;
  /** The prerequisites that are not met. */
  readonly unmet?: string;
  take(): Promise<unknown>;
}

const GROUPS = ["gain", "special", "proficiency"];

function announce({ ruleset }: Campaign, actor: Actor, what: Text): Promise<void> {
  return postEach(ruleset, t("learn.title"), [toldOf(actor, title(say("learn.told", { name: NAME, what })))]);
}

function gainLesson(context: Campaign, actor: Actor, { id, label, cost, values, item }: Gain): Lesson {
  const write = async (): Promise<boolean> => {
    await change(item ? actor.items.get(item)! : actor, { system: { [context.ruleset.id]: values } });
    await announce(context, actor, label);
    return true;
  };
  const name = words(label);
  const take = (): Promise<unknown> =>
    values ? paying(actor, name, cost, write) : useMove(actor, id, {}, context.ruleset);
  return { id, group: "gain", name, cost, take };
}

async function itemLessons(context: Campaign, actor: Actor): Promise<Lesson[]> {
  const { ruleset, campaign, settings } = context;
  const stats = fencerOf(actor).toStats(ruleset);
  const keyOf = (item: Item): string => `${item.type} ${gearOf(item).toGear().identifier}`;
  const known = new Set(itemsIn(actor, ruleset.id).map(keyOf));
  // The world's own copy of an item comes first in stock, and wins.
  const stock = new Map((await itemsInStock(ruleset.id)).toReversed().map((item) => [keyOf(item), item]));
  await loadDescriptions([...stock.values()]);
  const alreadyUnmet = campaign.unmet?.(stats, settings).map((text) => words(text)) ?? [];
  return [...stock].flatMap(([id, item]): Lesson | [] => {
    const [gear, isSpecial] = [gearOf(item).toGear(), item.type === "special"];
    if (!isTraining(item) || (known.has(id) && !(isSpecial && campaign.repeats?.(gear.values)))) return [];
    const unmet = isSpecial ? campaign.unmet?.({ ...stats, special: [...stats.special, gear] }, settings) : [];
    return {
      id,
      group: item.type,
      name: item.name,
      img: item.img,
      gist: gistOf(descriptionOf(item)),
      cost: gearOf(item).cost,
      unmet: unmet?.map((text) => words(text)).find((need) => !alreadyUnmet.includes(need)),
      take: async () => (await addGear(actor, item, ruleset.id)) && announce(context, actor, labelFor(gear)),
    };
  });
}

/** All that one fencer could spend experience on. */
export class LearnWindow extends ActorsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-learn",
    window: { title: "TEMPO.learn.title" },
    position: { width: 500 },
    actions: { take: LearnWindow.#take },
  };
  static PARTS: Parts = { body: { template: templatePath("between/learn"), scrollable: [".tempo-list"] } };

  readonly #actor: Actor;
  readonly #ruleset: Ruleset;
  #lessons: Lesson[] = [];

  constructor(actor: Actor, ruleset: Ruleset) {
    super();
    this.#actor = actor;
    this.#ruleset = ruleset;
  }

  protected override async _prepareContext(): Promise<object> {
    const [actor, context] = [this.#actor, await campaignFor(this.#ruleset)];
    if (!foundry.utils.fromUuidSync(actor.uuid, { strict: false })) return this._closeEmpty();
    const gains = context.campaign.gains?.(fencerOf(actor).toStats(this.#ruleset)) ?? [];
    const items = (await itemLessons(context, actor)).sort((a, b) => a.name.localeCompare(b.name));
    this.#lessons = [...gains.map((gain) => gainLesson(context, actor, gain)), ...items];
    const [pays, unspent] = [paysToLearn(actor), unspentOf(actor)];
    const lessonView = (lesson: Lesson): object => ({
      ...lesson,
      button: pays ? t("learn.take", { cost: lesson.cost }) : t("learn.title"),
      barred: lesson.unmet !== undefined || (pays && lesson.cost > unspent && !game.user.isGM),
    });
    return {
      heading: t(pays ? "learn.has" : "learn.free", { name: actor.name, unspent }),
      groups: GROUPS.map((id) => ({
        label: id === "gain" ? t("learn.gains") : t(`sheet.gear.${id}`),
        lessons: this.#lessons.filter(({ group }) => group === id).map(lessonView),
      })),
    };
  }

  static #take(this: LearnWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.oneAtATime(async () => {
      await checkAll([this.#actor]);
      await this.#lessons.find(({ id }) => id === dataset.lesson)?.take();
    });
  }
}
