import { parseArgs } from "node:util";
import { FOES, PLAYERS } from "../../src/core/bout.ts";
import { readValues } from "../../src/core/fields.ts";
import { POLICIES, type PolicyName } from "../../src/core/ruleset.ts";
import { MOST_ROUNDS, type Plan, simulate } from "../../src/core/simulate.ts";
import { type Terms, TERMS_FIELDS } from "../../src/features/duel/terms.ts";
import { openWith, setUp } from "../../src/features/script/replay.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { explain } from "../english.ts";
import { shippedCatalogue } from "../packs/shipped.ts";
import { loadScript, readJson } from "../scripts/read.ts";

const MOST_BOUTS = 100_000_000;
const LONGEST_BOUT = 100_000;

export const usage = `tempo-fencing simulate (FILE | --ruleset ID) [--mirror] [--bouts N] [--seed S] [--policy P] [--rounds N]
                       [--terms T] [--touches N]
  Fights a script's fighters, or a ruleset's two sample fencers, to the end many times. Prints one JSON line.
  --mirror   sets the first fighter against a copy
  --bouts    how many fights: 10000 by default, ${MOST_BOUTS} at most
  --seed     a whole number, 1 by default; the same seed gives the same fights
  --policy   ${POLICIES.join(", ")}, or one for each team, as in players=plain,foes=master
  --rounds   a fight this long is a draw: ${MOST_ROUNDS} by default, ${LONGEST_BOUT} at most
  --terms    ${TERMS_FIELDS.terms.choices.join(", ")}; without it, the script's, or until one side is down
  --touches  wins a competition; without it, a competition is to a fatal blow`;

const OPTIONS = {
  ruleset: { type: "string" },
  mirror: { type: "boolean", default: false },
  bouts: { type: "string", default: "10000" },
  seed: { type: "string", default: "1" },
  policy: { type: "string", default: "plain" },
  rounds: { type: "string", default: String(MOST_ROUNDS) },
  terms: { type: "string" },
  touches: { type: "string" },
} as const;

type Start = Pick<Plan, "rules" | "start" | "reopen">;

function wholeNumber(option: string, text: string, min: number, max: number): number {
  const value = /^-?\d+(e\d+)?$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new Error(`--${option} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function policyName(text: string): PolicyName {
  const name = POLICIES.find((known) => known === text);
  if (!name) throw new Error(`--policy: no policy is called "${text}". There are: ${POLICIES.join(", ")}.`);
  return name;
}

function policiesOf(text: string, teams: readonly string[]): Record<string, PolicyName> {
  if (!text.includes("=")) return Object.fromEntries(teams.map((team) => [team, policyName(text)]));
  const entries = text.split(",").map((entry): [string, PolicyName] => {
    const [, team = entry, name = ""] = /^(.*)=(.*)$/.exec(entry) ?? [];
    if (teams.includes(team.trim())) return [team.trim(), policyName(name.trim())];
    throw new Error(`--policy: no team is called "${team}". There are: ${teams.join(", ")}.`);
  });
  return Object.fromEntries(entries);
}

function sampleScript(ruleset: string): object {
  const [first, second] = rulesetNamed(ruleset).samples;
  const fighters = [
    { id: PLAYERS, team: PLAYERS, packed: first },
    { id: FOES, team: FOES, packed: second },
  ];
  return { ruleset, fighters };
}

async function startOf(json: unknown, mirror: boolean, terms: Terms | undefined): Promise<Start> {
  const { script, loadedRuleset } = await loadScript(json, false);
  const copies = [PLAYERS, FOES].map((team) => ({ ...script.fighters[0]!, id: team, team, place: undefined }));
  const fighters = mirror ? copies : script.fighters;
  if (new Set(fighters.map(({ team }) => team)).size < 2) throw new Error("a fight needs two teams");
  const catalogue = shippedCatalogue()[loadedRuleset.ruleset.id]!;
  const start = setUp({ ...script, fighters, terms: terms ?? script.terms }, loadedRuleset, catalogue);
  const rolls = mirror ? {} : (script.open?.rolls ?? {});
  const reopen = Object.keys(rolls).length === 0;
  if (!reopen) openWith(start, rolls);
  return { rules: start.loadedRuleset.rules, start: start.bout, reopen };
}

async function startOfFile(file: string, mirror: boolean, terms: Terms | undefined): Promise<Start> {
  try {
    return await startOf(await readJson(file), mirror, terms);
  } catch (error) {
    throw new Error(`${file}: ${explain(error)}`, { cause: error });
  }
}

function termsOf(terms: string | undefined, touches: string | undefined): Terms | undefined {
  if (terms === undefined && touches === undefined) return undefined;
  const agreed = readValues(TERMS_FIELDS, { terms: terms ?? "competition", touches }, "--");
  if (touches !== undefined && agreed.terms !== "competition") throw new Error("--touches needs --terms competition.");
  return agreed;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (files.length + Number(values.ruleset !== undefined) !== 1) {
    throw new Error(`Name one script, or one ruleset with --ruleset.\n\n${usage}`);
  }
  const count = wholeNumber("bouts", values.bouts, 1, MOST_BOUTS);
  const seed = wholeNumber("seed", values.seed, -(2 ** 31), 2 ** 32 - 1);
  const mostRounds = wholeNumber("rounds", values.rounds, 1, LONGEST_BOUT);
  const terms = termsOf(values.terms, values.touches);
  const plan = await (values.ruleset === undefined
    ? startOfFile(files[0]!, values.mirror, terms)
    : startOf(sampleScript(values.ruleset), values.mirror, terms));
  const policies = policiesOf(values.policy, [...new Set(plan.start.fighters.map(({ team }) => team))]);
  const began = performance.now();
  const { bouts, wins, draws, rounds, phases } = simulate({ ...plan, seed, policies, mostRounds }, count);
  const seconds = Number(((performance.now() - began) / 1000).toPrecision(4));
  console.log(JSON.stringify({ bouts, wins, draws, rounds, phases, seconds }));
}
