/** By shipped id, what earlier versions called an item. Worlds and rosters that have such a name still know it. */
export const FORMER_NAMES: Readonly<Record<string, readonly string[]>> = {
  "court.proficiency.fencing-blade": ["WP: Fencing Blade"],
  "court.proficiency.fencing-off-hand": ["WP: Fencing Off-Hand"],
  "court.proficiency.large-sword": ["WP: Large Sword"],
  "court.proficiency.knife": ["WP: Knife"],
  "court.proficiency.axe": ["WP: Axe"],
  "phrase.special.off-hand": ["Entraînement de la main faible"],
  "vigor.proficiency.knives": ["Maîtrise des couteaux"],
  "vigor.proficiency.clubs": ["Maîtrise des gourdins"],
  "vigor.proficiency.maces": ["Maîtrise des masses"],
  "vigor.proficiency.axes": ["Maîtrise des haches"],
  "vigor.proficiency.swords": ["Maîtrise des épées"],
  "vigor.proficiency.spears": ["Maîtrise des lances"],
  "vigor.proficiency.polearms": ["Maîtrise des armes d’hast"],
};
