import { withId } from "../../../../core/fighter-effects.ts";
import { DEFAULT_RULESET } from "../../../../rulesets/index.ts";
import { fencerOf } from "../../../data/fencer-model.ts";
import { effectsOn, type TempoEffect } from "../../../documents/active-effect.ts";
import { change } from "../../../documents/writes.ts";
import { writeEffects } from "../../../effects/write.ts";
import { type Check, expectSame } from "../check.ts";

function bonusesOn(actor: Actor): object[] {
  return effectsOn(actor, DEFAULT_RULESET).map(({ bonus }) => bonus);
}

export const CHECKS: Check[] = [
  {
    id: "effects",
    async run(scratch) {
      const actor = await scratch.fencer();
      const effect = withId({ name: "Test", bonus: { attack: -2 }, lasts: "rounds", rounds: 2 });
      await writeEffects(actor, { [effect.id]: effect });
      expectSame("ActiveEffect#changes", bonusesOn(actor), [effect.bonus]);
      expectSame("Actor#prepareDerivedData", fencerOf(actor).bonus.attack, -2);
      expectSame("Actor#temporaryEffects", actor.temporaryEffects.length, 1);
      if (game.release.generation >= 14) {
        const isKnown = "isExpiryTrackable" in foundry.documents.ActiveEffect.prototype;
        const { isExpiryTrackable } = actor.effects.contents[0] as unknown as TempoEffect;
        expectSame("ActiveEffect#isExpiryTrackable", [isKnown, isExpiryTrackable], [true, false]);
      }
      await writeEffects(actor, { [effect.id]: { ...effect, bonus: { defence: 1 } } });
      expectSame("ActiveEffect#update", bonusesOn(actor), [{ defence: 1 }]);
      await writeEffects(actor, { [effect.id]: null });
      expectSame("ActiveEffect#delete", actor.effects.size, 0);
    },
  },
  {
    id: "itemEffects",
    async run(scratch) {
      const actor = await scratch.fencer();
      const weapon = actor.items.find(({ type }) => type === "weapon")!;
      await change(weapon, { system: { carry: "main" } });
      // In V13's shape, as an older macro or module would give it.
      const changes = [{ key: "system.bonus.damage", mode: 2, value: "1" }];
      const data = { name: "Test", transfer: true, changes, duration: { rounds: 2 } };
      await weapon.createEmbeddedDocuments("ActiveEffect", [data as never]);
      expectSame("Actor#allApplicableEffects", bonusesOn(actor), [{ damage: 1 }]);
      expectSame("ActiveEffect#duration", effectsOn(actor, DEFAULT_RULESET)[0]!.rounds, 2);
      await change(weapon, { system: { carry: "stowed" } });
      expectSame("ActiveEffect#isSuppressed", bonusesOn(actor), []);
    },
  },
];
