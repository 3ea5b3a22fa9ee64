import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const STATIC_IMPORT = /\b(?:import|from)\s*["'](\.[^"']+\.mjs)["']/g;

/** The entry and all that it imports statically, each gzipped on its own as a server would. */
export function startUpBytes(): number {
  const scripts = new Set([join("dist", "tempo-fencing.mjs")]);
  let bytes = 0;
  for (const script of scripts) {
    const code = readFileSync(script, "utf8");
    bytes += gzipSync(code).length;
    for (const [, path] of code.matchAll(STATIC_IMPORT)) scripts.add(join(dirname(script), path!));
  }
  return bytes;
}
