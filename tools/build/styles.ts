import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { filesIn } from "./files.ts";

function isBase(file: string): boolean {
  return basename(file) === "base.css";
}

/** A folder's style sheets as one: base.css, then the rest in name order. */
export function joinStyles(folder: string): string {
  return filesIn(folder, ".css")
    .sort((a, b) => Number(isBase(b)) - Number(isBase(a)))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
}
