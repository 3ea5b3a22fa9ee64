import type { Ruleset } from "../../../core/ruleset.ts";
import { rulesetNamed } from "../../../rulesets/index.ts";
import { fencerOf, poolChanges } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { command } from "../../fight/connection.ts";
import { fightOf } from "../../fight/fights.ts";
import { ledgerOf } from "../../fight/ledger-flag.ts";
import { addToCombat, newCombat } from "../../tracker/add-fighters.ts";
import { confirm, paragraph, showDialog } from "../../ui/dialog.ts";
import { t } from "../../words.ts";
import type { Sample, SampleScene } from "./adventure.ts";

function combatsOn(scene: Scene): Combat[] {
  return game.combats.filter(
    (combat) => ledgerOf(combat).stage !== "ended" && combat.combatants.some(({ sceneId }) => sceneId === scene.id),
  );
}

/** Ends the sample's other fights, and this scene's own once it is decided. False if the GM would rather not. */
async function endOtherFights({ scenes }: Sample, next: Scene): Promise<boolean> {
  for (const { scene } of scenes.values()) {
    for (const combat of combatsOn(scene)) {
      if (scene === next && !(await fightOf(combat)).over) continue;
      if (!(await confirm("end.title", t("welcome.endFirst", { scene: scene.name }), t("end.keep")))) return false;
      await command(combat, { type: "finish", restore: false });
    }
  }
  return true;
}

/** The pools that are not as a fresh fencer's, with their fresh values. */
function spentBy(actor: Actor, ruleset: Ruleset): [string, number][] {
  return Object.entries(ruleset.pools).flatMap(([name, { startsEmpty }]): [string, number][] => {
    const { value, max } = fencerOf(actor).bar(ruleset, name);
    const fresh = startsEmpty ? 0 : max;
    return value === fresh ? [] : [[name, fresh]];
  });
}

/** Wounds from an earlier fight are healed only if the GM says so. False if the question is closed. */
async function offerHealing(tokens: readonly TokenDocument[], ruleset: Ruleset): Promise<boolean> {
  const hurt = tokens.filter(({ actor }) => spentBy(actor!, ruleset).length > 0);
  if (hurt.length === 0) return true;
  const restore = await showDialog({
    id: "wounds",
    title: "welcome.wounds.title",
    content: paragraph(t("welcome.wounds.text", { names: hurt.map(({ name }) => name).join(", ") })),
    buttons: [
      { action: "restore", label: t("welcome.wounds.restore"), read: () => true },
      { action: "keep", label: t("welcome.wounds.keep"), read: () => false },
    ],
  });
  for (const { actor } of restore ? hurt : [])
    await change(actor!, { system: poolChanges(ruleset.id, Object.fromEntries(spentBy(actor!, ruleset))) });
  return restore !== undefined;
}

async function createFight({ scene, ruleset }: SampleScene): Promise<Combat | undefined> {
  const tokens = scene.tokens.filter(({ actor }) => actor !== null);
  if (!(await offerHealing(tokens, rulesetNamed(ruleset)))) return undefined;
  const combat = await newCombat();
  await addToCombat(combat, tokens);
  await command(combat, { type: "arrange", ruleset });
  return combat;
}

export async function goTo(sample: Sample, identifier: string): Promise<SampleScene | undefined> {
  const next = sample.scenes.get(identifier)!;
  if (!(await endOtherFights(sample, next.scene))) return undefined;
  await next.scene.activate();
  // A world starts paused, and players cannot move their tokens while it is.
  if (game.paused) game.togglePause(false, { broadcast: true });
  return next;
}

/** Starts a fight between everyone on a scene, or goes back to the one that is under way there. */
export async function startFight(sample: Sample, identifier: string): Promise<void> {
  const next = await goTo(sample, identifier);
  const combat = next && (combatsOn(next.scene)[0] ?? (await createFight(next)));
  if (!combat) return;
  if (!combat.active) await combat.activate();
  if (ledgerOf(combat).stage === "setup") await command(combat, { type: "begin" });
}
