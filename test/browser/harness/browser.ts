import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page, type ViewportSize } from "playwright-core";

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
/** Tests save CPU time wherever a page cannot tell. The benchmark measures a browser as users have it. */
const IS_TEST = process.env.VITEST !== undefined;
const TEST_FLAGS = [
  // A test's page is gone before most optimised code has paid for its compilation.
  "--js-flags=--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=60000",
  "--in-process-gpu",
  // This replaces Playwright's own list, which is the last two.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
];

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
function sharedBrowser(): Promise<Browser> {
  const args = IS_TEST ? [...FLAGS, ...TEST_FLAGS] : FLAGS;
  return (launched ??= chromium.launch({ executablePath: findChromium(), args }));
}

/** A page in a context of its own. */
export async function newPage(viewport: ViewportSize, colorScheme: "light" | "dark", hasTouch = false): Promise<Page> {
  const page = await (await sharedBrowser()).newPage({ viewport, colorScheme, hasTouch });
  if (IS_TEST) await drawOnlyACorner(page, viewport);
  return page;
}

/** Drawing pixels is a third of a test's CPU time. Layout and input still cover the page, and so does a screenshot. */
async function drawOnlyACorner(page: Page, size: ViewportSize): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const viewport = { x: 0, y: 0, width: 8, height: 8, scale: 1 };
  await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: false, viewport });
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
