import { hashOf } from "../../src/referee/hash.ts";
import { freshLedger } from "../../src/referee/ledger.ts";
import { rulesetNamed } from "../../src/rulesets/index.ts";
import { refereed } from "./refereed.ts";

/** As long, and as hard to compress, as Foundry's. */
const idOf = (index: number) => hashOf(`fighter ${index}`).slice(0, 16);

/** A begun fight between two teams of a ruleset's sample fencers. Each goes for one foe; `owned` of them are players'. */
export async function crowd(ruleset: string, size: number, owned = 0) {
  const { samples } = rulesetNamed(ruleset);
  const ids = Array.from({ length: size }, (_, index) => idOf(index));
  const roles = ids.map((id, index) => [
    id,
    { from: samples[index % 2], team: index % 2 ? "foes" : "players", ...(index < owned && { owners: [`p${index}`] }) },
  ]);
  const fighters = ids.map((id, index) => [id, { team: index % 2 ? "foes" : "players", assignedFoe: ids[index ^ 1] }]);
  const board = { ...freshLedger(ruleset).board, order: ids, fighters: Object.fromEntries(fighters) };
  return { ...(await refereed(ruleset, Object.fromEntries(roles), { board })), ids };
}

/** What one click on "Play the NPCs" costs, when it plays a whole round. */
export async function roundCost(ruleset: string, size: number) {
  const { documents, command } = await crowd(ruleset, size);
  await command({ type: "begin" });
  let commits = 0;
  documents.write = async (name, apply) => ((commits += Number(name.startsWith("commit"))), apply());
  const [bytes, started] = [documents.bytes, process.cpuUsage()];
  await command({ type: "autoPlay", order: "play" });
  const { user, system } = process.cpuUsage(started);
  const { start, over } = documents.fight();
  return {
    bytes: documents.bytes - bytes,
    commits,
    milliseconds: (user + system) / 1000,
    done: over || start.round === 2,
  };
}
