import { expect, test } from "vitest";
import { copyBout } from "../../src/core/bout.ts";
import { withMoments } from "../../src/referee/moments.ts";
import { inEnglish } from "../../tools/english.ts";
import * as phrase from "./phrase/setup.ts";
import * as tempo from "./tempo/helpers.ts";
import * as vigor from "./vigor/helpers.ts";

const reasonsIn = ({ events }) => events.flatMap(({ why }) => (why ? inEnglish(why) : []));

test("a stunt's card says what decided between two successes", () => {
  const said = (...rolls) => tempo.step(tempo.duel(), { option: "stunt-hinder", target: "b" }, ...rolls).said;
  expect(said(4, 9)).toContain("Both succeed, and b has the higher roll.");
  expect(said(5, 5)).toContain("It is a tie");
  expect(said(5, 20) + said(20, 20)).not.toMatch(/Both|tie/);
});

test("in Tempo a card names the defence, and says why there was none", () => {
  const said = (...replies) => tempo.step(tempo.duel(), tempo.at("b"), 5, ...replies).said;
  expect(said("parry", 4)).toContain("b parries.");
  expect(said("void", 4)).toContain("b dodges.");
  expect(said("decline", 9)).toContain("b chooses not to defend.");
});

test("in Tempo a hit from behind gains tempo and says why, unless it ends the fight", () => {
  const hitOn = (hp: number) => {
    const made = tempo.duel();
    made.a.pools.hp = hp;
    tempo.step(made, "hold");
    return reasonsIn(tempo.step(made, tempo.at("a"), 5, "parry", 20, 9));
  };
  expect([hitOn(30), hitOn(1)]).toEqual([["A hit takes the lead, so b now goes before a."], []]);
});

test("in Phrase a card says why a feint that succeeded was ignored", () => {
  expect(reasonsIn(phrase.duel().play(phrase.at("feint"), 12, 5))).toEqual([
    "pierre had to succeed, and by a greater margin than peter.",
  ]);
});

test("in Vigor the final blow is the fatal one, and not a later one on the falling", () => {
  const foe = vigor.swordsman({ team: "foes" });
  const bout = vigor.bout({ a: vigor.swordsman(), b: foe, c: foe });
  Object.assign(vigor.who(bout, "a").pools, { vigor: 0, wounds: 1 });
  const start = copyBout(bout);
  const { events, blows } = vigor.step(bout, "other", vigor.at("fast", "a"), vigor.at("fast", "a"), 4, 1, 4);
  const marked = withMoments(vigor.rules, start, { bled: true } as never, { bout, events, blows } as never);
  expect(marked.flatMap((event: any) => (event.moment ? `${event.moment} ${event.attack.by}` : []))).toEqual([
    "finalBlow b",
  ]);
});
