import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { at } from "../errors.ts";
import { filesIn } from "./files.ts";

interface Tree {
  [key: string]: string | Tree;
}

function insert(tree: Tree, path: readonly string[], value: unknown): void {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    // Foundry reads "a.b" as nested keys, so the two spellings are one key.
    for (const [key, child] of Object.entries(value)) insert(tree, [...path, ...key.split(".")], child);
    return;
  }
  if (typeof value !== "string") throw new Error(`"${path.join(".")}" is not text.`);
  let branch = tree;
  for (const [depth, key] of path.entries()) {
    const found = Object.hasOwn(branch, key) ? branch[key] : undefined;
    const isLast = depth === path.length - 1;
    if (typeof found === "string" || (found && isLast)) {
      throw new Error(`"${path.slice(0, depth + 1).join(".")}" is given twice.`);
    }
    if (isLast) branch[key] = value;
    else branch = branch[key] = found ?? {};
  }
}

/** Merges the JSON files of one language, and the keys that the build makes. */
export function mergeLanguage(folder: string, made: object = {}): Tree {
  const files = filesIn(folder, ".json");
  if (files.length === 0) throw new Error(`${folder} has no language files.`);
  const tree: Tree = {};
  insert(tree, [], made);
  for (const file of files) {
    // JSON is YAML too, and that parser refuses a repeated key where JSON.parse keeps the last.
    at(file, () => insert(tree, [], parse(readFileSync(file, "utf8"), { schema: "json" })));
  }
  return tree;
}
