import { bestBy } from "../../../core/best.ts";
import { type Fighter, fighterIn } from "../../../core/bout.ts";
import { chanceOfSuccess } from "../../../core/checks.ts";
import { isStanding } from "../../../core/ruleset.ts";
import { type Approach, APPROACHES, LONGEST_LINE, type StuntDetails } from "../../../core/stunt-details.ts";
import { isStunt, rateStunt, STUNT, type Stunt, stuntOption } from "../../../core/stunts.ts";
import { isLegal, type Question } from "../../../core/table.ts";
import type { Fight } from "../../../referee/fight.ts";
import { walkBefore } from "../../../referee/moves.ts";
import { knowsOf } from "../../../referee/visibility.ts";
import { termsOf } from "../../card/entry-view.ts";
import { namesIn } from "../../fight/fights.ts";
import { viewer } from "../../fight/users.ts";
import { aimOf, targetsOf } from "../../play/aim.ts";
import { walkView } from "../../play/walk-view.ts";
import { oddsFor } from "../../prompt/odds.ts";
import { worldSetting } from "../../settings.ts";
import { cancelButton, showDialog } from "../../ui/dialog.ts";
import { morph, render } from "../../ui/render.ts";
import { attempt, numeral, t, words } from "../../words.ts";

export interface PickedStunt {
  readonly option: string;
  readonly target?: string;
  readonly stunt: StuntDetails;
}

/** What the window's fields hold. With no target, the stunt is against nobody. */
interface Settings {
  readonly target?: string;
  readonly approach: Approach;
  readonly friend?: string;
  readonly line?: string;
}

interface AimView {
  readonly id: string;
  readonly barred: boolean;
  readonly [part: string]: unknown;
}

function settingsIn(form: HTMLFormElement): Settings {
  const read = (name: string): string | undefined =>
    form.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value || undefined;
  return { target: read("target"), approach: read("approach") as Approach, friend: read("friend"), line: read("line") };
}

function percent(chance: number, exact = true): string {
  return (exact ? "" : "≈") + new Intl.NumberFormat(game.i18n.lang, { style: "percent" }).format(chance);
}

class StuntPicker {
  readonly #fight: Fight;
  readonly #question: Question;
  readonly #stunts: readonly Stunt[];
  #drawings = 0;

  constructor(fight: Fight, question: Question) {
    this.#fight = fight;
    this.#question = question;
    this.#stunts = question.options.filter(isStunt).filter(isLegal);
  }

  async open(): Promise<PickedStunt | undefined> {
    return showDialog<PickedStunt | undefined>({
      id: "stunt",
      title: "stunt.move.stunt",
      width: 460,
      content: await render("stunts/picker", this.#fieldsView()),
      buttons: [cancelButton()],
      pick(button) {
        const { target, ...stunt } = settingsIn(button.closest("form")!);
        return { option: button.dataset.option!, target, stunt };
      },
      opened: (form) => {
        form.addEventListener("change", ({ target }) => {
          if ((target as Element).matches("select")) attempt(() => this.#drawAims(form));
        });
        // Enter would press Cancel, and lose the line.
        form.querySelector("input")!.addEventListener("keydown", (event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          form.querySelector<HTMLElement>(".tempo-option:enabled")?.focus();
        });
        attempt(() => this.#drawAims(form));
      },
    });
  }

  #fieldsView(): object {
    const [fight, question] = [this.#fight, this.#question];
    const { rules } = fight.loadedRuleset;
    const { fighter } = question;
    const names = namesIn(fight);
    const aimed = this.#stunts.find((stunt) => stunt.aimed)!;
    const targets = targetsOf(fight, question, aimed);
    const meant = aimOf(fight, question, aimed) ?? targets.find(({ walk }) => walk)?.foe;
    const isFriend = (other: Fighter): boolean =>
      other !== fighter &&
      other.team === fighter.team &&
      isStanding(rules, other) &&
      knowsOf(viewer(), fight.snapshots.get(other.id)!);
    const ratings = APPROACHES.map((approach) =>
      rateStunt(rules.checks, fighter, { option: STUNT, stunt: { approach } }),
    );
    const best = bestBy(ratings, ({ rating }) => rating.total);
    return {
      name: names(fighter.id),
      longest: LONGEST_LINE,
      foes: targets.map(({ foe }) => ({ id: foe.id, name: names(foe.id), selected: foe === meant })),
      alone: !meant,
      friends: fight.progress!.bout.fighters.filter(isFriend).map(({ id }) => ({ id, name: names(id) })),
      approaches: APPROACHES.map((id, index) => ({
        id,
        label: `${t(`stunt.approach.${id}`)} ${numeral(ratings[index]!.rating.total)}`,
        selected: ratings[index] === best,
      })),
    };
  }

  #aimView(option: Stunt, { target: id, approach }: Settings): AimView {
    const [fight, question] = [this.#fight, this.#question];
    const names = namesIn(fight);
    const { checks } = fight.loadedRuleset.rules;
    const choice = { option, target: fighterIn(fight.progress!.bout, id), stunt: { approach } };
    const { rating } = rateStunt(checks, question.fighter, choice);
    const refusal = choice.target && question.targetRefusal?.(option, choice.target);
    const walk = walkBefore(fight, question, choice);
    const { label, hint } = option.id === STUNT.id ? stuntOption(option.aim) : option;
    const chance = percent(chanceOfSuccess(checks, rating));
    return {
      id: option.id,
      label: words(label, names),
      rating: numeral(rating.total),
      terms: termsOf(rating, names),
      hint: words(refusal ?? hint!, names),
      walk: !refusal && walkView(fight, walk),
      odds: !refusal && worldSetting("odds") && t(id ? "stunt.picker.ownOdds" : "stunt.picker.odds", { chance }),
      // The GM may override reach.
      barred: refusal !== undefined || (!walk && !game.user.isGM),
    };
  }

  /** A contest shows the chance of the fighter's own check until it has been counted, or if the foe's side is secret. */
  async #drawAims(form: HTMLFormElement): Promise<void> {
    const drawing = ++this.#drawings;
    const isWanted = (): boolean => drawing === this.#drawings && form.isConnected;
    const settings = settingsIn(form);
    const { target, approach } = settings;
    const options = this.#stunts.filter(({ aimed = false }) => aimed === (target !== undefined));
    const html = await render("stunts/aims", { aims: options.map((option) => this.#aimView(option, settings)) });
    if (drawing !== this.#drawings) return;
    morph(form.querySelector(".tempo-list")!, html);
    for (const option of options.filter(({ aimed }) => aimed)) {
      const odds = await oddsFor(this.#fight, this.#question, option, { target, stunt: { approach } }, isWanted);
      const slot = form.querySelector(`[data-option="${option.id}"] .odds`);
      if (isWanted() && slot && odds?.figures.works !== undefined)
        slot.textContent = t("stunt.picker.odds", { chance: percent(odds.figures.works, odds.exact) });
    }
  }
}

/** Asks for a stunt's line, foe and aim. Undefined if the user cancels. */
export function pickStunt(fight: Fight, question: Question): Promise<PickedStunt | undefined> {
  return new StuntPicker(fight, question).open();
}
