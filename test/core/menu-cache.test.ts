import { expect, test } from "vitest";
import { cachedMenu } from "../../src/core/menu-cache.ts";

const echo = () => cachedMenu((owner: object, inputs: Record<string, any>) => ({ owner, inputs }));

test("a menu is built once for each owner and set of inputs, with lists compared by content", () => {
  const [menuFor, owner] = [echo(), {}];
  const menu = menuFor(owner, { lost: ["a"], bound: false });
  expect(menuFor(owner, { lost: ["a"], bound: false })).toBe(menu);
  expect(menuFor({}, { lost: ["a"], bound: false })).not.toBe(menu);
});

test("no two sets of inputs share a menu, however alike", () => {
  const [menuFor, owner] = [echo(), {}];
  const values = [false, true, null, undefined, 0, 1, 9, 14, "", "1", "[]", '["a"]', [], ["a"], {}, { by: "a" }];
  for (const a of values) for (const b of values) expect(menuFor(owner, { a, b }).inputs).toStrictEqual({ a, b });
});

test("every one of many inputs counts", () => {
  const [menuFor, owner] = [echo(), {}];
  for (let set = 0; set < 40; set++) {
    const inputs = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`flag${index}`, index === set]));
    expect(menuFor(owner, inputs).inputs).toEqual(inputs);
  }
});

test("a shortcut for blank inputs gives the same menus, and is refused if it overlooks an input", () => {
  const build = (_owner: object, inputs: { hood: boolean; lost: string[] }) => ({ inputs });
  const [menuFor, owner] = [cachedMenu(build, ({ hood, lost }) => !hood && lost.length === 0), {}];
  const blank = menuFor(owner, { hood: false, lost: [] });
  expect(menuFor(owner, { hood: false, lost: ["a"] }).inputs).toEqual({ hood: false, lost: ["a"] });
  expect(menuFor(owner, { hood: false, lost: [] })).toBe(blank);
  expect(() => cachedMenu(build, ({ hood }) => !hood)(owner, blank.inputs)).toThrow("leaves out: lost");
});
