import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { title } from "../../system.json";
import { install } from "../build/installer.ts";

export const usage = `tempo-fencing install FOUNDRY_DATA_FOLDER [--link]
  Copies the system into Foundry, in place of any earlier install. Stop Foundry first.
  Name its user data folder, the Data folder in that, or Data/systems.
  --link  Links to the built system instead, for development.`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { link: { type: "boolean" } }, allowPositionals: true });
  const [folder, ...rest] = positionals;
  if (!folder || rest.length > 0) throw new Error(`Name one folder, in quotes if it has spaces.\n\n${usage}`);
  // This runs from lib, which is beside dist.
  const target = install(fileURLToPath(new URL("../dist", import.meta.url)), folder, values);
  console.log(`${values.link ? "Linked" : "Installed"} ${target}\nStart Foundry, and create a world with "${title}".`);
}
