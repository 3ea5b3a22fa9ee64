import type { EnergyStats, Feat, Settings } from "./fields.ts";
import type { Profile } from "./types.ts";

/** A feat that the GM gives to all needs no prerequisite. */
function freeFeats({ values }: EnergyStats, settings: Settings): Feat[] {
  const free: [Feat, boolean][] = [
    ["weapon-finesse", settings.freeFinesse],
    ["two-weapon-fencing", values.trained && settings.freeTwoWeaponFencing],
    ["swashbuckling", values.trained && settings.freeSwashbuckling],
    ["improved-swashbuckling", values.trained && settings.freeImprovedSwashbuckling],
  ];
  return free.flatMap(([feat, given]) => (given ? [feat] : []));
}

export function featsOf(stats: EnergyStats, settings: Settings): Pick<Profile, "feats" | "inactiveFeats"> {
  const { baseAttackBonus, dexterity } = stats.values;
  const taken = new Set(stats.special.map(({ values }) => values.feat));
  const feats = new Set(freeFeats(stats, settings));
  const allow = (feat: Feat, qualifies: boolean): void => {
    if (qualifies && taken.has(feat)) feats.add(feat);
  };
  allow("extra-energy", true);
  allow("weapon-finesse", baseAttackBonus >= 1);
  allow("two-weapon-fighting", dexterity >= 15);
  allow("two-weapon-fencing", feats.has("two-weapon-fighting"));
  allow("swashbuckling", baseAttackBonus >= 3);
  allow("improved-swashbuckling", feats.has("swashbuckling") && dexterity >= 13 && baseAttackBonus >= 5);
  return { feats, inactiveFeats: [...taken].filter((feat) => !feats.has(feat)) };
}
