import * as v from "valibot";
import { Refusal, renderText, type Text } from "../src/core/text.ts";

interface Tree {
  readonly [key: string]: string | Tree;
}

const files = import.meta.glob<{ TEMPO?: Tree }>("../lang/en/*.json", { eager: true, import: "default" });

export function translate(key: string): string | undefined {
  const path = key.split(".");
  for (const file of Object.values(files)) {
    const found = path.reduce<string | Tree | undefined>(
      (node, name) => (typeof node === "object" ? node[name] : undefined),
      file.TEMPO,
    );
    if (typeof found === "string") return found;
  }
  return undefined;
}

/** For the command line, where fighters go by their ids. */
export function inEnglish(text: Text): string {
  return renderText(text, { translate, name: (id) => id });
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return inEnglish(error.reason);
  if (!v.isValiError(error)) return error instanceof Error ? error.message : String(error);
  const [issue] = error.issues;
  const field = v.getDotPath(issue);
  if (field === null) return issue.message;
  if (issue.received === "undefined") return `field "${field}" is missing`;
  return `field "${field}"${issue.expected === "never" ? " is not known" : `: ${issue.message}`}`;
}
