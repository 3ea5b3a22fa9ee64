import { basename } from "node:path";
import { explain } from "./english.ts";

interface Command {
  readonly usage: string;
  run(args: string[]): Promise<void>;
}

const files = import.meta.glob<Command>("./commands/*.ts");
const commands = new Map(Object.entries(files).map(([path, load]) => [basename(path, ".ts"), load]));

async function help(): Promise<string> {
  const loaded = await Promise.all([...commands.values()].map((load) => load()));
  return ["Usage:", ...loaded.map(({ usage }) => usage)].join("\n\n");
}

async function main([name = "--help", ...args]: string[]): Promise<void> {
  const command = await commands.get(name)?.();
  if (name === "--help" || name === "-h") console.log(await help());
  else if (!command) throw new Error(`There is no command "${name}".\n\n${await help()}`);
  else if (args.includes("--help")) console.log(command.usage);
  else await command.run(args);
}

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// Not awaited: a command's chunk imports from this one, and would wait on it for ever.
main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
