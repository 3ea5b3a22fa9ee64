import { TEXT } from "../../../core/fields.ts";
import type { Hand } from "../../../core/sheet-rules.ts";
import { change } from "../../documents/writes.ts";
import { effectView } from "../../effects/views.ts";
import { readTyped } from "../../ui/fields.ts";
import { redrawLive } from "../../ui/live.ts";
import { t, words } from "../../words.ts";
import { rulesetChoices } from "../common.ts";
import { readName } from "../editing.ts";
import { lastAdded } from "../gear.ts";
import { careerActions, careerView } from "./career.ts";
import { conditionViews } from "./effects.ts";
import { placeOf } from "./hands.ts";
import { editPool, poolViews, setPool } from "./pools.ts";
import { missingTraining } from "./training.ts";
import type { FencerPart, FencerView } from "./view.ts";

function handView(view: FencerView, hand: Hand): object {
  const item = view.items.find((one) => placeOf(view, one) === hand);
  const told = view.sheet.hands?.[hand];
  const name = told ? words(told) : (item?.name ?? t("sheet.emptyHand"));
  return { label: t(`sheet.carry.${hand}`), name, img: item?.img };
}

function context(view: FencerView): object {
  const pools = poolViews(view);
  const added = view.items.find(({ id }) => id === lastAdded.get(view.actor));
  return {
    rank: t(`sheet.choice.${view.model.rank}`),
    rulesets: rulesetChoices(view.ruleset.id),
    bars: pools.filter(({ shape }) => shape === "bar"),
    counters: pools.filter(({ shape }) => shape !== "bar"),
    hands: [handView(view, "main"), handView(view, "off")],
    career: careerView(view),
    chips: conditionViews(view),
    effects: view.fighter.effects?.map((effect) => effectView(effect)),
    offer: added && missingTraining(view)(added).length > 0 && { id: added.id, name: added.name },
  };
}

export const header: FencerPart = {
  context,
  actions: {
    ...careerActions,
    setPips: (view, pip) => setPool(view, pip, Number(pip.dataset.sets)),
    dismissOffer({ actor }) {
      lastAdded.delete(actor);
      redrawLive();
    },
  },
  edits: {
    pool: editPool,
    name: ({ actor }, control) => change(actor, { name: readName(actor, control) }),
    epithet: ({ actor }, control) =>
      change(actor, { system: { epithet: readTyped(control, TEXT, t("sheet.epithet")) } }),
  },
};
