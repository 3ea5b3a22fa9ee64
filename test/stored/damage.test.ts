import { expect, test } from "vitest";
import { seeded } from "../../src/core/random.ts";
import { renderText } from "../../src/core/text.ts";
import { fightRecordOf } from "../../src/features/record/fight-record.ts";
import { FORMAT } from "../../src/referee/ledger.ts";
import { ledgerUpdate } from "../../src/referee/stored-ledger.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readCard } from "../../src/stored/card.ts";
import { readLedger } from "../../src/stored/ledger.ts";
import { readRuleOptions } from "../../src/stored/rule-options.ts";
import { quiet } from "../referee/documents.ts";
import { refereed } from "../referee/refereed.ts";
import { damaged, damagedJson } from "../support/damage.ts";

/** Everything that a short fight between two NPCs stores. */
async function storedBy({ id, samples }) {
  const { documents, command } = await refereed(id, {
    a: { from: samples[0], team: "players" },
    b: { from: samples[1] },
  });
  const ledgers: any[] = [];
  documents.write = async (_name, apply) => (apply(), void ledgers.push(documents.fight().ledger));
  await command({ type: "begin" });
  for (let round = 0; round < 3 && !documents.fight().over; round++) {
    await command({ type: "autoPlay", order: "play" });
    await quiet();
  }
  await command({ type: "finish", restore: true });
  return {
    documents,
    ledgers,
    cards: [...documents.cards.values()].map((card) => JSON.stringify(card)),
  };
}

/** What only a ruleset or a template reads, and may hold a value of more than one kind. */
const FREE = /(^|\.)(state|shared|scene|settings|values|args)\./;

test.each(RULESETS)("$id: a card is read whole, and damage to it is found or is harmless", async (ruleset) => {
  const { cards } = await storedBy(ruleset);
  expect(cards.length).toBeGreaterThan(1);
  for (const card of cards) expect(readCard(card)).toEqual({ value: JSON.parse(card) });
  expect(
    fightRecordOf(
      "combat",
      cards.map((card) => readCard(card).value!),
    ),
  ).toBeDefined();
  const random = seeded(12);
  for (let trial = 0; trial < 150; trial++) {
    const { value, path, junk } = damagedJson(cards[trial % cards.length], random);
    const reading = readCard(value);
    const isBareHanded = junk === null && path.endsWith("attack.item");
    if (junk !== undefined && !isBareHanded && !FREE.test(path)) expect(reading.damage, path).toBeDefined();
    for (const event of reading.value?.entries.flatMap((entry) => entry.events) ?? [])
      renderText(event.type === "line" ? event.text : event.label, { translate: () => "{name}", name: String });
  }
});

test.each(RULESETS)(
  "$id: a ledger is read whole, and damage to it is found or lies in the rules' own state",
  async (ruleset) => {
    const { ledgers } = await storedBy(ruleset);
    for (const ledger of ledgers) expect(readLedger(JSON.stringify(ledger)).damage).toBeUndefined();
    const random = seeded(13);
    for (let trial = 0; trial < 150; trial++) {
      const ledger = ledgers[trial % ledgers.length];
      const { value, path, junk } = damagedJson(JSON.stringify(ledger), random);
      // A missing or null field may be one that is optional.
      // `acting` is null between phases, and any string is a fighter's id.
      const mayBeValid = FREE.test(path) || (path.endsWith("acting") && typeof junk === "string");
      if (junk !== undefined && junk !== null && !mayBeValid) expect(readLedger(value).damage, path).toBeDefined();
      const { ledger: head, parts } = ledgerUpdate(ledger);
      const [name] = Object.keys(parts).sort(() => random() - 0.5);
      if (name) expect(readLedger(head, { ...parts, [name]: parts[name].slice(0, -1) }).damage, name).toBeDefined();
    }
  },
);

test("a card from a later version is not called damaged", () => {
  expect(readCard(JSON.stringify({ format: FORMAT + 1 }))).toEqual({ newer: true });
  for (const junk of ["{", "null", "7", "[]", 7, {}]) expect(readCard(junk).damage).toBeDefined();
});

test.each(RULESETS)("$id: a damaged rule option costs none of the others", ({ fields: { settings } }) => {
  const chosen = Object.fromEntries(
    Object.entries(settings).map(([name, field]) => [name, field.type === "flag" ? !field.initial : field.initial]),
  );
  const random = seeded(3);
  for (let trial = 0; trial < 40; trial++) {
    const { value, path } = damaged(chosen, random);
    const [name] = path.split(".");
    const { values, damage } = readRuleOptions(settings, value);
    expect([name]).toEqual(expect.arrayContaining([...damage.keys()]));
    if (!name) continue;
    expect({ ...values, [name]: 0 }).toEqual({ ...chosen, [name]: 0 });
    if (damage.size > 0) expect(values[name]).toEqual(settings[name].initial);
  }
  expect([...readRuleOptions(settings, { noSuchOption: 1 }).damage.keys()]).toEqual(["noSuchOption"]);
});
