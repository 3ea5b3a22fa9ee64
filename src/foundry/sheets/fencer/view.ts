import { type Bout, type Fighter, fighterIn } from "../../../core/bout.ts";
import type { CampaignRules } from "../../../core/campaign-rules.ts";
import type { NpcGenerator } from "../../../core/npc-generator.ts";
import type { LoadedRuleset, Ruleset, SheetView } from "../../../core/ruleset.ts";
import type { SheetRules } from "../../../core/sheet-rules.ts";
import { npcGeneratorOf } from "../../../features/roster/draft.ts";
import type { Fight } from "../../../referee/fight.ts";
import { campaignRulesOf } from "../../../rulesets/campaign-rules.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { sheetRulesOf } from "../../../rulesets/sheet-rules.ts";
import { type FencerModel, fencerOf } from "../../data/fencer-model.ts";
import { fighterFor } from "../../fight/fights.ts";
import { boutAlone } from "../../play/practise.ts";
import { loadWorldRuleset, worldRuleset } from "../../settings.ts";
import { SYSTEM } from "../../system.ts";
import type { Control } from "../../ui/controls.ts";
import type { Block } from "../../ui/fields.ts";
import { loadDescriptions } from "../descriptions.ts";
import { itemsIn } from "../gear.ts";

/** A fencer as the sheet shows them now: under one ruleset, and in their fight if they are in one. */
export interface FencerView extends LoadedRuleset {
  readonly actor: Actor;
  readonly model: FencerModel;
  readonly sheetRules: SheetRules;
  readonly campaign: CampaignRules;
  readonly npcGenerator: NpcGenerator;
  /** This ruleset's items, in their order. */
  readonly items: readonly Item[];
  /** The running fight of this ruleset that they are in. */
  readonly fight: Fight | undefined;
  /** Outside a fight, it holds this fighter alone. */
  readonly bout: Bout;
  readonly fighter: Fighter;
  readonly sheet: SheetView;
  /** It is an NPC's one page. */
  readonly isSmall: boolean;
}

/** One part of the fencer's sheet, drawn with the template of the same name in `templates/fencer`. */
export interface FencerPart {
  context(view: FencerView): Promise<object> | object;
  /** Each name is also listed in the sheet's `actions`. */
  readonly actions?: Readonly<Record<string, (view: FencerView, target: HTMLElement, event: MouseEvent) => unknown>>;
  /** By the value of `data-edits`, what saves a control. */
  readonly edits?: Readonly<Record<string, (view: FencerView, control: Control) => unknown>>;
  /** By name, the blocks of fields that it draws with the `tempo-fields` partial. */
  readonly blocks?: Readonly<Record<string, (view: FencerView) => Block>>;
}

export async function viewOf(actor: Actor, picked: Ruleset | undefined, isSmall: boolean): Promise<FencerView> {
  const part = actor.pack ? undefined : await fighterFor(actor);
  const packed = actor.pack ? actor.flags[SYSTEM]?.ruleset : undefined;
  const ruleset = picked ?? part?.fight.loadedRuleset.ruleset ?? (packed ? rulesetNamed(packed) : worldRuleset());
  const own = part?.fight.loadedRuleset.ruleset === ruleset ? part : undefined;
  const [loaded, sheetRules, campaign, npcGenerator] = await Promise.all([
    own?.fight.loadedRuleset ?? loadWorldRuleset(ruleset),
    sheetRulesOf(ruleset),
    campaignRulesOf(ruleset),
    npcGeneratorOf(ruleset),
    loadDescriptions(actor.items.contents),
  ]);
  const engaged = own?.fight.progress && fighterIn(own.fight.progress.bout, own.fighter);
  const bout = engaged ? own.fight.progress!.bout : boutAlone(loaded, actor);
  const fighter = engaged ?? bout.fighters[0]!;
  return {
    ...loaded,
    actor,
    isSmall,
    model: fencerOf(actor),
    sheetRules,
    campaign,
    npcGenerator,
    items: itemsIn(actor, ruleset.id),
    fight: engaged && own.fight,
    bout,
    fighter,
    sheet: loaded.rules.sheet(bout, fighter),
  };
}
