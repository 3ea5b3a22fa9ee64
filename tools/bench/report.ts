/** What was measured, the figure, and the target if there is one. */
export type Row = readonly [measure: string, figure: string, target?: string];

/** From the command line, for the sections that take them. */
export interface Options {
  /** The size of each sample. */
  readonly bouts?: number;
  /** A regular expression that picks rows by their name. */
  readonly only?: string;
}

export interface Results {
  /** Merged into the JSON line. */
  readonly figures: object;
  readonly rows: readonly Row[];
}

/** Fails the run unless the claim holds. The section goes on, so that its figures are still printed. */
export function check(holds: boolean, claim: string): void {
  if (holds) return;
  console.error(`Check failed: ${claim}`);
  process.exitCode = 1;
}

export function rounded(figure: number): number {
  return Number(figure.toPrecision(3));
}

/** Three figures, with their unit. */
export function shown(figure: number, unit = ""): string {
  return `${rounded(figure).toLocaleString("en")} ${unit}`.trim();
}

/** By nearest rank. */
export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1]!;
}

export function markdownTable(rows: readonly Row[]): string {
  const cells = [
    ["Measure", "Figure", "Target"],
    ...rows.map(([measure, figure, target = ""]) => [measure, figure, target]),
  ];
  const widths = [0, 1, 2].map((column) => Math.max(...cells.map((row) => row[column]!.length)));
  cells.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |`).join("\n");
}
