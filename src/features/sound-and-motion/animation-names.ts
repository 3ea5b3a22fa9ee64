/** Automated Animations' stock labels, each with the words in an item's identifier that call for it. The first that fits wins. */
const STOCK: readonly (readonly [label: string, words: RegExp])[] = [
  ["crossbow", /crossbow|pistol|gun|musket/],
  ["bow", /bow|sling|dart/],
  ["dagger", /dagger|gauche|bodkin|poignard|knife|knives/],
  ["rapier", /rapier|foil|smallsword|epee/],
  ["greatsword", /greatsword|katana/],
  ["greataxe", /poleaxe|battle-axe/],
  ["handaxe", /axe/],
  ["spear", /spear|glaive/],
  ["maul", /maul/],
  ["mace", /mace|cudgel|club|baton|hammer|flail|lantern/],
  ["unarmed strike", /^$|unarmed|knuckles|bite|buckler|shield|cloak/],
];

/** For a weapon whose name the module does not know, as in French. Bare hands have no identifier. */
export function stockAnimationFor(identifier = ""): string {
  return STOCK.find(([, words]) => words.test(identifier))?.[0] ?? "sword";
}
