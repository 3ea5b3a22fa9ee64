import { describe, expect, test } from "vitest";
import { PolicyTable } from "../../../src/core/policy-table.ts";
import { at, duel, fight, knowing, rules, step, styled, SWORD } from "./helpers.ts";

const DAGGER = styled("sword-and-dagger", "main-gauche");

/** What is worth asking of the target of this roll, who then takes it. */
function sensible(made, target, roll) {
  return step(made, at(target), roll, "decline", ...(roll <= 10 ? [4] : [])).sensible[1];
}

describe("a fighter who still has a phase", () => {
  test("has every defence against a hit, and may take it to keep the action", () => {
    expect(sensible(duel({}, DAGGER), "b", 5)).toEqual([
      "double-blade-parry",
      "dagger-parry",
      "parry",
      "void",
      "decline",
    ]);
  });

  test("has against a miss only the defences that could roll above it", () => {
    expect(sensible(duel({}, DAGGER), "b", 12)).toEqual(["double-blade-parry", "decline"]);
    expect(sensible(duel({}, DAGGER), "b", 13)).toEqual(["decline"]);
  });

  test("may parry-riposte or stop any miss, but strike-parry only one that can be beaten", () => {
    const made = duel({}, knowing("parry-riposte", "strike-parry", "stopping-blow"));
    expect(sensible(made, "b", 15)).toEqual([
      "parry+parry-riposte",
      "void+parry-riposte",
      "parry+stopping-blow",
      "void+stopping-blow",
      "decline",
    ]);
  });

  test("has nothing to decide when surprised", () => {
    const made = duel();
    made.b.state.surprised = true;
    expect(sensible(made, "b", 5)).toEqual(["decline"]);
  });
});

describe("a fighter whose phase is past", () => {
  const after = (foes, ...replies) => {
    const made = fight({ ...DAGGER, defense: 14 }, foes);
    step(made, ...replies);
    return made;
  };
  const missed = [at("b"), 20, "decline"];

  test("simply rolls the guard against the last attack of a round", () => {
    expect(sensible(after({ b: SWORD }, ...missed), "a", 5)).toEqual(["dagger-parry"]);
  });

  test("may Void to save the parry while another foe has yet to act", () => {
    expect(sensible(after({ b: SWORD, c: SWORD }, ...missed), "a", 5)).toEqual(["dagger-parry", "void"]);
  });

  test("lets a miss pass when already leading", () => {
    expect(sensible(after({ b: SWORD }, ...missed), "a", 11)).toEqual(["decline"]);
  });

  test("rolls against a miss for tempo when trailing", () => {
    const made = after({ b: SWORD }, ...missed);
    made.fighters.reverse();
    expect(sensible(made, "a", 11)).toEqual(["dagger-parry"]);
  });

  test("uses the best defence after holding, since a Void would become the guard", () => {
    const made = fight(SWORD, { b: SWORD, c: SWORD });
    step(made, "hold");
    expect(sensible(made, "a", 5)).toEqual(["parry"]);
  });
});

describe("plain", () => {
  const answers = (made, lot) => {
    const chosen = [];
    const answer = (...asked) => {
      chosen.push(rules.policies.plain.answer(...asked));
      return chosen.at(-1);
    };
    rules.step(
      made,
      new PolicyTable(
        made,
        () => ({ answer }),
        () => lot,
      ),
    );
    return chosen.map(({ option }) => option.id);
  };

  test("makes the basic attack with the best expected damage, armour counted, under its best guard", () => {
    const sabre = { ...DAGGER, main: "sabre", knows: ["sabre", "sword-and-dagger"] };
    const made = duel(sabre);
    expect(answers(made, 0.99)[0]).toBe("cut");
    expect(made.a.state.guard).toBe("dagger-parry");
    // 60% x (14 - 7) for a cut, against 45% x 14 for a thrust.
    const worn = { identifier: "mail", data: { cutSoak: 7, thrustSoak: 0 } };
    expect(answers(duel(sabre, { worn }), 0.99)[0]).toBe("thrust");
  });

  test("meets a hit with its highest defence, never ripostes, and lets a miss pass", () => {
    const foe = styled("sword-and-dagger", "main-gauche", "parry-riposte");
    expect(answers(duel({}, foe), 0.2)[1]).toBe("double-blade-parry");
    expect(answers(duel({}, foe), 0.52)[1]).toBe("decline");
  });
});
