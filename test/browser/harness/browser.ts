import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

// The headless shell is Chromium without its own interface, and needs about a third less CPU time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
// A test's page is gone before most optimised code has paid for its compilation. The benchmark keeps V8's own thresholds.
const TEST_FLAGS = ["--js-flags=--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=60000"];

export function findChromium({ CHROME_PATH, PATH = "" } = process.env): string {
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = CHROME_PATH || onPath.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `The browser tests need Chromium or Chrome. Put one of ${NAMES.join(", ")} on PATH, or set CHROME_PATH.`,
  );
}

let launched: Promise<Browser> | undefined;

/** One browser for the process. Playwright closes it when the process ends. */
export function sharedBrowser(): Promise<Browser> {
  const args = process.env.VITEST ? [...FLAGS, ...TEST_FLAGS] : FLAGS;
  return (launched ??= chromium.launch({ executablePath: findChromium(), args }));
}

/** Undefined if no browser is running. */
export async function launchedVersion(): Promise<string | undefined> {
  return (await launched?.catch(() => undefined))?.version();
}

export async function closeBrowser(): Promise<void> {
  const browser = await launched?.catch(() => undefined);
  launched = undefined;
  await browser?.close();
}
