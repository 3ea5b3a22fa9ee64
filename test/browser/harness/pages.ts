import { createRequire } from "node:module";
import type { Page } from "playwright-core";

/** Installs a stand-in for Dice So Nice, whose dice stay in the air until `landDice`. It has the module's `hideNpcRolls`. */
export const DICE_3D = `
  globalThis.rollingDice = [];
  globalThis.installedModules = [{
    id: "dice-so-nice",
    install() {
      Hooks.once("ready", () => {
        game.dice3d = {
          showForRoll(roll, user = game.user, synchronize = false, whisper = null, blind = false, message = null, speaker = null) {
            if (globalThis.diceFault) throw new Error(diceFault);
            if (globalThis.hideNpcRolls && game.actors.get(speaker?.actor)?.hasPlayerOwner === false) return Promise.resolve(false);
            const shown = { formula: roll.formula, total: roll.total, userId: user.id, synchronize, whisper, blind };
            return new Promise((resolve) => rollingDice.push({ shown, land: () => resolve(true) }));
          },
        };
      });
    },
  }];`;

export interface RollingDice {
  formula: string;
  total: number;
  userId: string;
  synchronize: boolean;
}

/** The 3D dice that are in the air at a seat. */
export function rollingDice(page: Page): Promise<RollingDice[]> {
  return page.evaluate("rollingDice.map(({ shown }) => shown)");
}

export async function landDice(page: Page): Promise<void> {
  await page.evaluate("rollingDice.splice(0).forEach(({ land }) => land())");
}

/** Waits until the seat has passed the `ready` hook, or throws what stopped it. */
export async function ready(page: Page): Promise<void> {
  const body = page.locator("body[data-state=ready], body[data-state=failed]");
  await body.waitFor({ state: "attached", timeout: 60_000 });
  if ((await body.getAttribute("data-state")) === "failed") throw new Error(await body.innerText());
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await ready(page);
}

export async function openTab(page: Page, tab: string): Promise<void> {
  await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
}

/** The token of that name on the grid. */
export function token(page: Page, name: string) {
  return page.locator("#board").getByRole("button", { name, exact: true });
}

/** Targets a token as a user does: by giving it the focus and pressing T. */
export async function target(page: Page, name: string): Promise<void> {
  await token(page, name).focus();
  await page.keyboard.press("t");
}

/** One line for each accessibility violation that axe finds under the selector. */
export async function axeViolations(page: Page, selector = "html"): Promise<string[]> {
  if (!(await page.evaluate("globalThis.axe !== undefined")))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  return page.evaluate(`axe.run(${JSON.stringify(selector)}, { resultTypes: ["violations"] }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.target + ": " + node.failureSummary)))`);
}

/** The violations in the seat's own theme, and then those in the other. */
export async function axeInBothThemes(page: Page, selector?: string): Promise<string[]> {
  const switchTheme = `for (const name of ["theme-dark", "theme-light"]) document.body.classList.toggle(name)`;
  const own = await axeViolations(page, selector);
  await page.evaluate(switchTheme);
  const other = await axeViolations(page, selector);
  await page.evaluate(switchTheme);
  return [...own, ...other];
}
