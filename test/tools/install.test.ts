import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
} from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { install } from "../../tools/build/installer.ts";
import { scratch } from "./scratch.ts";

const OURS = '{"id": "tempo-fencing"}';
const HOME = "user/Data/systems/tempo-fencing";

function machine(files: Record<string, string> = {}) {
  return scratch({
    "dist/system.json": OURS,
    "dist/lang/en.json": "new",
    "user/Data/systems/other/system.json": '{"id": "other"}',
    "user/Data/worlds/mine/world.json": "{}",
    ...files,
  });
}

test.each(["user", "user/Data", "user/Data/systems", "user/Data/systems/"])("installs given %s", (folder) => {
  const path = machine();
  expect(install(path("dist"), path(folder))).toBe(path(HOME));
  expect(readFileSync(path(HOME, "lang/en.json"), "utf8")).toBe("new");
  expect(readdirSync(path("user/Data/systems"))).toEqual(["other", "tempo-fencing"]);
});

test("makes the systems folder in a Foundry that has none yet", () => {
  const path = scratch({ "dist/system.json": OURS, "user/Config/options.json": "{}" });
  mkdirSync(path("user/Data"));
  expect(install(path("dist"), path("user"))).toBe(path(HOME));
});

test("replaces an earlier install whole", () => {
  const path = machine({ [`${HOME}/system.json`]: OURS, [`${HOME}/stale.mjs`]: "" });
  install(path("dist"), path("user"));
  expect(readdirSync(path(HOME))).toEqual(["lang", "system.json"]);
});

/** Permissions do not bind root. */
function asOrdinaryUser() {
  if (process.geteuid?.() !== 0) return;
  process.seteuid(65534);
  onTestFinished(() => process.seteuid(0));
}

test("replaces an earlier install that has read-only folders", () => {
  asOrdinaryUser();
  const path = machine({ [`${HOME}/system.json`]: OURS, [`${HOME}/packs/old/LOG`]: "" });
  for (const folder of [`${HOME}/packs/old`, HOME]) chmodSync(path(folder), 0o555);
  install(path("dist"), path("user"));
  expect(readdirSync(path(HOME))).toEqual(["lang", "system.json"]);
  expect(readdirSync(path("user/Data/systems"))).toEqual(["other", "tempo-fencing"]);
});

test.skipIf(process.platform === "win32")("says so when the systems folder is read-only, and changes nothing", () => {
  asOrdinaryUser();
  const path = machine({ [`${HOME}/system.json`]: OURS });
  chmodSync(path("user/Data/systems"), 0o555);
  const before = readdirSync(path(), { recursive: true });
  expect(() => install(path("dist"), path("user"))).toThrow(`${path("user/Data/systems")} is read-only`);
  expect(readdirSync(path(), { recursive: true })).toEqual(before);
  chmodSync(path("user/Data/systems"), 0o755);
});

test("links, relinks and copies over a link without touching the source", () => {
  const path = machine();
  install(path("dist"), path("user"), { link: true });
  install(path("dist"), path("user"), { link: true });
  expect(realpathSync(path(HOME))).toBe(path("dist"));
  install(path("dist"), path("user"));
  expect(lstatSync(path(HOME)).isDirectory()).toBe(true);
  expect(readFileSync(path("dist/lang/en.json"), "utf8")).toBe("new");
});

test("replaces a link whose build has gone", () => {
  const path = machine();
  symlinkSync(path("gone"), path(HOME), "junction");
  install(path("dist"), path("user"));
  expect(existsSync(path(HOME, "system.json"))).toBe(true);
  expect(existsSync(path("gone"))).toBe(false);
});

test.each([
  ["another system", { "system.json": '{"id": "other"}' }, "is not an install of this system"],
  ["someone's notes", { "notes.txt": "" }, "is not an install of this system"],
  ["a clone of the project", { "system.json": OURS, ".git/HEAD": "" }, "is a copy of the source code"],
])("leaves %s alone", (_what, files, message) => {
  const path = machine(Object.fromEntries(Object.entries(files).map(([file, text]) => [`${HOME}/${file}`, text])));
  expect(() => install(path("dist"), path("user"))).toThrow(message);
  for (const file of Object.keys(files)) expect(existsSync(path(HOME, file))).toBe(true);
  expect(existsSync(path(HOME, "lang"))).toBe(false);
});

test("leaves a link to something else alone", () => {
  const path = machine();
  symlinkSync(path("user/Data/systems/other"), path(HOME), "junction");
  expect(() => install(path("dist"), path("user"))).toThrow("links to something else");
});

test("does not replace the folder that it is installing from", () => {
  const path = machine({ [`${HOME}/system.json`]: OURS, [`${HOME}/dist/system.json`]: OURS });
  expect(() => install(path(HOME, "dist"), path("user"), { link: true })).toThrow("holds the files being installed");
});

test.each(["home", "home/Data", "home/systems", "home/Data/sums.csv", "nowhere"])("refuses %s", (folder) => {
  const path = machine({ "home/Data/sums.csv": "", "home/systems/solar.txt": "" });
  const before = readdirSync(path(), { recursive: true });
  expect(() => install(path("dist"), path(folder))).toThrow(/holds Config, Data and Logs/);
  expect(readdirSync(path(), { recursive: true })).toEqual(before);
});

test("says so when the system has not been built", () => {
  const path = machine();
  expect(() => install(path("unbuilt"), path("user"))).toThrow("npm run build");
});

test("the command installs the real build, and fails without a folder", () => {
  const path = machine();
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ["bin/tempo-fencing.js", "install", ...args], { encoding: "utf8" });
  expect(run(path("user"))).toMatchObject({ status: 0, stdout: expect.stringContaining(path(HOME)) });
  expect(existsSync(path(HOME, "packs/fencers/CURRENT"))).toBe(true);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("Name one folder") });
});
