import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { write } from "../../tools/build/files.ts";

/** A folder of these files, which lasts for one test. */
export function scratch(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "tempo-test-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) write(join(root, file), text);
  return (...path: string[]) => join(root, ...path);
}
