import { expect } from "vitest";
import { duelStateOf } from "../../src/features/duel/state.ts";
import { GM, player } from "../referee/documents.ts";
import { refereed } from "../referee/refereed.ts";

export const [ANN, BOB, JUDY, ONLOOKER] = ["ann", "bob", "judy", "olga"].map(player);
export const agreed = (terms, more = {}) => ({
  agreement: {
    terms: { touches: 0, ...terms },
    place: "",
    time: "",
    duellists: ["a", "b"],
    seconds: [null, null],
    judge: { name: "Judy", owners: ["judy"] },
    blade: null,
    first: "b",
    armourAside: false,
    ...more,
  },
});

/** Gildenstern, `b`, leads Fortinbras, `a`, unless another is sent in his place. */
export async function duel(terms = "mercy", { from = "fortinbras", begin = true, ...more }: any = {}) {
  const roles = { a: { from, team: "players", owners: ["ann"] }, b: { from: "gildenstern", owners: ["bob"] } };
  const table = await refereed("tempo", roles, agreed({ terms }, more));
  const { documents, command, answer } = table;
  const act = (sender, name, rest = {}) => command({ type: "feature", action: { type: name, ...rest } }, sender);
  const blade = documents.snapshots.b.stats.weapon.find(({ carry }) => carry === "main");
  if (begin) documents.dice.push(1, 10);
  if (begin) await command({ type: "begin" }, JUDY);
  return {
    ...table,
    act,
    blade,
    envenom: (venom) => act(GM, "envenom", { fighter: "b", weapon: blade.id, venom }),
    state: () => duelStateOf(documents.fight().start),
    /** `b` hits `a`, who fails to void. The totals are for damage, and then for any poison. */
    async hit(...totals: number[]) {
      documents.dice.push(5, 20, ...totals);
      expect(await answer("b", "thrust", { target: "a" })).toBeUndefined();
      expect(await answer("a", "void")).toBeUndefined();
      expect(documents.dice).toEqual([]);
    },
  };
}
