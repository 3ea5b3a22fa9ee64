import {
  accessSync,
  chmodSync,
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { id } from "../../system.json";

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isData(folder: string): boolean {
  const holds = (name: string): boolean => isFolder(join(folder, name));
  if (basename(folder) !== "Data") return holds("systems") && holds("worlds");
  return ["systems", "worlds", "modules"].some(holds) || (holds(".") && holds("../Config"));
}

function findSystems(given: string): string {
  const folder = resolve(given);
  const data = [join(folder, "Data"), basename(folder) === "systems" ? dirname(folder) : folder].find(isData);
  if (data !== undefined) return join(data, "systems");
  throw new Error(
    `${folder} ${existsSync(folder) ? "is not Foundry's data folder" : "does not exist"}.\n` +
      "Look for the folder that holds Config, Data and Logs, where Data holds systems and worlds. " +
      "Foundry's setup screen shows it as the User Data Path.",
  );
}

function isThisSystem(folder: string): boolean {
  try {
    return (JSON.parse(readFileSync(join(folder, "system.json"), "utf8")) as { id?: unknown }).id === id;
  } catch {
    return false;
  }
}

/** Why what is at `target` must not be replaced. A link is only ever unlinked, so what it points at is safe. */
function reasonToRefuse(target: string, source: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isSymbolicLink())
    return !existsSync(target) || isThisSystem(target) ? undefined : "links to something else";
  if (found.isDirectory() && readdirSync(target).length === 0) return undefined;
  if (!isThisSystem(target)) return "is not an install of this system";
  if ((source + sep).startsWith(realpathSync(target) + sep)) return "holds the files being installed";
  return [".git", "package.json"].some((name) => existsSync(join(target, name)))
    ? "is a copy of the source code"
    : undefined;
}

/** A read-only folder can be neither moved nor emptied. Throws for one that this user cannot make writable. */
function makeWritable(folder: string): void {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return;
  if ((found.mode & 0o700) !== 0o700) chmodSync(folder, found.mode | 0o700);
  accessSync(folder, constants.W_OK);
  for (const name of readdirSync(folder)) makeWritable(join(folder, name));
}

function replace(target: string, source: string, link: boolean): void {
  const systems = dirname(target);
  makeWritable(target);
  mkdirSync(systems, { recursive: true });
  const staging = mkdtempSync(join(systems, `.${id}-`));
  const [fresh, earlier] = [join(staging, "fresh"), join(staging, "earlier")];
  try {
    // A junction needs no administrator on Windows, and is a plain link elsewhere.
    if (link) symlinkSync(source, fresh, "junction");
    else cpSync(source, fresh, { recursive: true });
    makeWritable(fresh);
    if (lstatSync(target, { throwIfNoEntry: false })) renameSync(target, earlier);
    renameSync(fresh, target);
  } catch (error) {
    if (lstatSync(earlier, { throwIfNoEntry: false })) renameSync(earlier, target);
    throw error;
  } finally {
    // If the earlier install could not be put back, this folder holds its only copy.
    if (existsSync(target) || !existsSync(earlier)) {
      makeWritable(staging);
      rmSync(staging, { recursive: true });
    }
  }
}

/** Puts the built system `dist` among Foundry's systems, and returns where. An earlier install survives a failure. */
export function install(dist: string, folder: string, { link = false } = {}): string {
  if (!isThisSystem(dist)) throw new Error(`There is no built system in ${dist}. Run "npm run build" first.`);
  const source = realpathSync(dist);
  const target = join(findSystems(folder), id);
  try {
    const refusal = reasonToRefuse(target, source);
    if (refusal) throw new Error(`${target} ${refusal}, so nothing was changed. Move it away and try again.`);
    replace(target, source, link);
  } catch (error) {
    const { code = "", syscall, path = target } = error as NodeJS.ErrnoException;
    if (!["EACCES", "EPERM", "EROFS", "EBUSY"].includes(code)) throw error;
    throw new Error(
      `${syscall === "mkdtemp" ? dirname(path) : path} is read-only, in use or another user's, so the system was not installed.\n` +
        "Stop Foundry, and run this as the user who owns its data folder.",
    );
  }
  return target;
}
