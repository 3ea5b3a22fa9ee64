import { expect, test } from "vitest";
import { previewOf } from "../../src/core/table.ts";
import { inEnglish } from "../../tools/english.ts";
import * as phrase from "./phrase/setup.ts";
import * as tempo from "./tempo/helpers.ts";

const optionIn = (question, id: string) => question.options.find((option) => option.id === id);

test("in Tempo a parry against a miss shows what it can win, and not that it stops the miss", () => {
  const chances = (...replies) =>
    optionIn(tempo.step(tempo.duel(), tempo.at("b"), ...replies).questions[1], "parry").odds.chances;
  expect(chances(5, "parry", 4)).toEqual(["stops", "tempo"]);
  expect(chances(18, "decline")).toEqual(["tempo"]);
});

test("in Tempo spending a Fate Point says how many it leaves", () => {
  const bout = tempo.duel();
  for (const { pools } of bout.fighters) pools.fate = 2;
  const question = tempo.step(bout, tempo.at("b"), 18, "keep-roll", "decline").questions[1];
  const costOf = (id: string) => previewOf(question, { option: optionIn(question, id) }).cost;
  expect([inEnglish(costOf("spend-fate")!), costOf("keep-roll")]).toEqual(["leaves you 1", undefined]);
});

test("in Phrase a plain parry counts the retreat, and Parry/Riposte says that it has none", () => {
  const { play } = phrase.duel({}, { knows: ["parry-riposte"] });
  const question = play(phrase.at("thrust"), 10, phrase.standing("parry"), 9).questions[1];
  const [parry, riposte] = ["parry", "parry-riposte"].map((id) =>
    previewOf(question, { option: optionIn(question, id) }),
  );
  expect([parry.rating!.total, parry.cost]).toEqual([13, undefined]);
  expect([riposte.rating!.total, inEnglish(riposte.cost!)]).toEqual([10, "no retreat"]);
});
