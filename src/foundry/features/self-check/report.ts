import { forMacros, t } from "../../words.ts";
import { type Result, runChecks, type RunOptions } from "./run.ts";

export function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["outcome"]): number => results.filter(({ outcome }) => outcome === wanted).length;
  return t("selfCheck.summary", { passed: count("passed"), failed: count("failed"), notTested: count("notTested") });
}

/** Plain text for a bug report. It names no user and nothing of the world. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const lines = results.flatMap(({ id, outcome, detail }) => [
    `[${t(`selfCheck.outcome.${outcome}`)}] ${id}: ${t(`selfCheck.check.${id}`)}`,
    ...(detail ? detail.split("\n").map((line) => `    ${line.trim()}`) : []),
  ]);
  return [
    `${game.system.title} ${game.system.version}`,
    t("selfCheck.foundry", { generation: game.release.generation, build: game.release.build }),
    t("selfCheck.modules", { modules: modules.join(", ") || t("selfCheck.noModules") }),
    navigator.userAgent,
    summaryOf(results),
    "",
    ...lines,
  ].join("\n");
}

/** The API's `selfCheck`. */
export async function selfCheck(options?: RunOptions): Promise<{ results: Result[]; report: string }> {
  const results = await forMacros(runChecks)(options);
  return { results, report: reportOf(results) };
}
