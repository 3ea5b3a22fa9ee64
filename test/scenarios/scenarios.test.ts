import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explain } from "../../tools/english.ts";
import { linesOf } from "./play.ts";

const load = (name) => JSON.parse(readFileSync(`test/scenarios/${name}`, "utf8"));
const play = async (json) => (await linesOf(json)).map((line) => (line.refused ? { refused: true } : line));

test.each(readdirSync("test/scenarios").filter((name) => name.endsWith(".json")))("%s", async (name) => {
  const script = load(name);
  expect(await play(script)).toEqual(script.steps.map((step) => step.expect));
});

describe("a malformed script names the step and the field", () => {
  const faultOf = (spoil) => {
    const script = load("worked-duel.json");
    spoil(script);
    return play(script).catch(explain);
  };

  test.each([
    [(s) => delete s.steps[1].rolls.defense, 'step 2: field "rolls.defense" is missing'],
    [(s) => s.steps[5].rolls.damage.pop(), 'step 6: field "rolls.damage" has too few dice'],
    [(s) => (s.steps[0].rolls.attack = 21), 'step 1: field "rolls.attack": a d20 shows'],
    [(s) => (s.steps[0].at = "hamlet"), 'step 1: field "at": no fighter is called "hamlet"'],
    [(s) => (s.steps[0].do = "fireball"), 'step 1: field "do": no move is called "fireball"'],
    [(s) => (s.steps[0].defence = "void"), 'step 1: field "defence" is not known'],
    [(s) => delete s.steps[2].guard, 'step 3: field "guard" is missing'],
    [(s) => (s.fighters[1].main = "spoon"), 'field "fighters.1.main"'],
    [(s) => (s.fighters[1].id = "fortinbras"), 'two fighters are called "fortinbras"'],
    [(s) => (s.fighters[0].hp = "36"), 'field "fighters.0.hp"'],
    [(s) => delete s.initiative.foes, 'field "initiative.foes" is missing'],
  ])("%#: %2$s", async (spoil, message) => expect(await faultOf(spoil)).toContain(message));
});

test("legality is judged before dice, down to a counter that would not have happened", async () => {
  const script = load("ripostes.json");
  const [step] = script.steps;
  script.steps = [{ ...step, counterDefense: "dagger-parry" }, { ...step, defense: "buckler-parry", rolls: {} }, step];
  expect(await play(script)).toEqual([{ refused: true }, { refused: true }, step.expect]);
});
