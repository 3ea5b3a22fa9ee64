import { readFileSync } from "node:fs";

export function flat(tree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );
}

export const textsIn = (lang: string, file: string) => flat(JSON.parse(readFileSync(`lang/${lang}/${file}`, "utf8")));
