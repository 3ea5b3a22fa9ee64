import { type RestLength, RESTS } from "../../../core/campaign-rules.ts";
import { chanceOfSuccess } from "../../../core/checks.ts";
import { isDead, type Ruleset } from "../../../core/ruleset.ts";
import { type Campaign, needsSurgeon, SURGERY } from "../../../features/between/recovery.ts";
import { fencerOf } from "../../data/fencer-model.ts";
import { formatRefusal } from "../../data/format.ts";
import { isSkill, skillOf } from "../../data/skill-model.ts";
import { boutAlone } from "../../play/practise.ts";
import { selectedFencers } from "../../play/token-of.ts";
import { worldRuleset } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import type { Control, Parts, WindowOptions } from "../../ui/application.ts";
import { dataOf, fieldIn } from "../../ui/controls.ts";
import { confirm } from "../../ui/dialog.ts";
import { numeral, t } from "../../words.ts";
import { ActorsWindow } from "./actors-window.ts";
import { award, campaignFor, damagedGear, isFighting, mendAll, restAll, restoreAll, returnLuck } from "./care.ts";
import { unspentOf } from "./experience.ts";
import { LearnWindow } from "./learn-window.ts";
import { awaitsSurgeon, callSurgeon, surgeryBy, wasTended } from "./surgeon.ts";

const HIRED = "hired";

function isUsable(actor: Actor): boolean {
  return actor.type === "fencer" && !formatRefusal(actor);
}

/** The players' fencers. Until they have any, the stars. */
function party(): Actor[] {
  const fencers = game.actors.filter(isUsable);
  const played = fencers.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : fencers.filter((actor) => actor.visible && fencerOf(actor).rank === "star");
}

function surgeonsFor(context: Campaign, listed: readonly Actor[]): { id: string; label: string; actor?: Actor }[] {
  const isTrained = ({ items }: Actor): boolean =>
    items.some((item) => isSkill(item) && skillOf(item).identifier === SURGERY.skill);
  const others = game.actors.filter((actor) => isUsable(actor) && actor.isOwner && isTrained(actor));
  const rated = [...new Set([...listed, ...party(), ...others]), ...(game.user.isGM ? [undefined] : [])]
    .map((actor) => ({ actor, attempt: surgeryBy(context, actor) }))
    .filter(({ attempt }) => !context.rules.isDown(attempt.fighter))
    .map(({ actor, attempt }) => ({ actor, chance: chanceOfSuccess(context.rules.checks, attempt.rating) }));
  // Whether a surgeon can be hired is for the story to say, so the party's best comes first.
  return rated
    .sort((a, b) => Number(!a.actor) - Number(!b.actor) || b.chance - a.chance)
    .map(({ actor, chance }) => ({
      actor,
      id: actor?.uuid ?? HIRED,
      label: t("between.chance", { name: actor?.name ?? t("between.hired"), chance: Math.round(100 * chance) }),
    }));
}

function poolViews(ruleset: Ruleset, actor: Actor): object[] {
  const { id, pools } = ruleset;
  return Object.entries(pools).flatMap(([name, { tracked, startsEmpty, hitPoints }]) => {
    const { value, max } = fencerOf(actor).bar(ruleset, name);
    const isFresh = value === (startsEmpty ? 0 : max);
    if (max === 0 || (isFresh && (!tracked || startsEmpty))) return [];
    const share = hitPoints && !startsEmpty ? Math.max(0, Math.round((100 * value) / max)) : undefined;
    return { label: t(`${id}.pool.${name}`), value: numeral(value), max, share, isBar: share !== undefined };
  });
}

async function remarksOn(context: Campaign, actor: Actor): Promise<string[]> {
  if (await isFighting(actor)) return [t("between.state.fighting")];
  const fighter = boutAlone(context, actor).fighters[0]!;
  const state = isDead(context.rules, fighter) ? "dead" : context.rules.isDown(fighter) ? "down" : undefined;
  return [
    ...(state ? [t(`between.state.${state}`)] : []),
    ...(wasTended(actor) && needsSurgeon(context, fighter) ? [t("between.state.tended")] : []),
    ...damagedGear(context, actor).map(({ item }) => t("between.state.damaged", { item: item.name })),
  ];
}

/** Rest, the surgeon, mending and experience, for whoever is ticked. */
export class BetweenWindow extends ActorsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-between",
    window: { title: "TEMPO.between.title" },
    position: { width: 560 },
    actions: { deed: BetweenWindow.#deed, learn: BetweenWindow.#learn },
  };
  static PARTS: Parts = { body: { template: templatePath("between/body"), scrollable: [".tempo-party"] } };

  readonly #listed: readonly Actor[];
  readonly #ticked: Set<Actor>;
  #context!: Campaign;
  #surgeon?: string;
  #amount = "3";

  constructor(given?: readonly Actor[]) {
    super();
    const asked = (given ?? selectedFencers().map(({ actor }) => actor!)).filter(isUsable);
    this.#listed = [...new Set([...asked, ...party()])].filter(({ isOwner }) => isOwner);
    this.#ticked = new Set(asked.length > 0 ? asked : this.#listed);
  }

  get #present(): Actor[] {
    return this.#listed.filter(({ uuid }) => foundry.utils.fromUuidSync(uuid, { strict: false }));
  }

  get #chosen(): Actor[] {
    return this.#present.filter((actor) => this.#ticked.has(actor));
  }

  protected override async _prepareContext(): Promise<object> {
    const context = (this.#context = await campaignFor(worldRuleset()));
    const { ruleset, campaign } = context;
    const rows = this.#present.map(async (actor) => ({
      uuid: actor.uuid,
      name: actor.token?.name ?? actor.name,
      img: actor.img,
      ticked: this.#ticked.has(actor),
      pools: poolViews(ruleset, actor),
      remarks: await remarksOn(context, actor),
      learn: t("between.learn", { unspent: unspentOf(actor) }),
    }));
    const hints = campaign.rest ? `${ruleset.id}.rest` : "between.hint";
    const surgeons = campaign.rest ? [] : surgeonsFor(context, this.#present);
    return {
      rows: await Promise.all(rows),
      rests: RESTS.map((id) => ({ id, label: t(`between.rest.${id}`), hint: t(`${hints}.${id}`) })),
      surgeons: surgeons.map(({ id, label }) => ({ id, label, selected: id === this.#surgeon })),
      hasPatients: this.#chosen.some((actor) => awaitsSurgeon(context, actor)),
      mends: campaign.whole !== undefined,
      hasDamage: this.#chosen.some((actor) => damagedGear(context, actor).length > 0),
      luck: campaign.luck && t("between.luck", { pool: t(`${ruleset.id}.pool.${campaign.luck}`) }),
      amount: this.#amount,
      isGM: game.user.isGM,
    };
  }

  protected override _onChangeControl(control: Control): void {
    if (control.name === "surgeon") this.#surgeon = control.value;
    if (control.name === "amount") this.#amount = control.value;
    const actor = this.#actorAt(control);
    if (actor && (control as HTMLInputElement).checked) this.#ticked.add(actor);
    else if (actor) this.#ticked.delete(actor);
  }

  #actorAt(control: HTMLElement): Actor | undefined {
    return this.#listed.find(({ uuid }) => uuid === dataOf(control, "actor"));
  }

  async #do(deed: string): Promise<void> {
    const [context, actors] = [this.#context, this.#chosen];
    if (deed === "mend") return mendAll(context, actors);
    if (deed === "award") return award(context, actors, fieldIn(this.element, "amount").value);
    if (deed === "luck") return returnLuck(context, actors);
    if (deed === "surgeon") {
      const { value } = fieldIn(this.element, "surgeon");
      const surgeon = surgeonsFor(context, this.#present).find(({ id }) => id === value);
      return surgeon && callSurgeon(context, actors, surgeon.actor);
    }
    if (deed !== "restore") return restAll(context, actors, deed as RestLength);
    if (await confirm("between.restore", t("between.restoreText"), t("between.restore")))
      await restoreAll(context, actors);
  }

  static #deed(this: BetweenWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.oneAtATime(() => this.#do(dataset.deed!));
  }

  static async #learn(this: BetweenWindow, _event: Event, button: HTMLElement): Promise<void> {
    await new LearnWindow(this.#actorAt(button)!, this.#context.ruleset).open();
  }
}
