import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import { attempt, notify, t } from "../../words.ts";
import { reportOf, summaryOf } from "./report.ts";
import { CHECKS, type Result, runChecks } from "./run.ts";

const ICONS = { failed: "fa-circle-xmark", notTested: "fa-circle-minus", passed: "fa-circle-check" };
const WORST_FIRST = Object.keys(ICONS);

/** Runs the checks as it opens, and shows each result as it comes. */
class SelfCheckWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-self-check",
    window: { title: "TEMPO.selfCheck.title", resizable: true },
    position: { width: 560, height: 520 },
    actions: { run: SelfCheckWindow.#runAgain, copy: SelfCheckWindow.#copy },
  };
  static PARTS: Parts = { body: { template: templatePath("self-check"), scrollable: [".tempo-column"] } };

  #results: Result[] = [];
  #isRunning = false;

  async run(): Promise<void> {
    if (this.#isRunning) return;
    [this.#results, this.#isRunning] = [[], true];
    void this.render();
    try {
      await runChecks({}, (result) => (this.#results.push(result), void this.render()));
    } finally {
      this.#isRunning = false;
      await this.render();
    }
  }

  protected override async _prepareContext(): Promise<object> {
    const [results, running] = [this.#results, this.#isRunning];
    const rows = results
      .toSorted((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome))
      .map((result) => ({
        ...result,
        icon: ICONS[result.outcome],
        title: t(`selfCheck.check.${result.id}`),
        verdict: t(`selfCheck.outcome.${result.outcome}`),
      }));
    const progress = t("selfCheck.progress", { done: results.length, all: CHECKS.length });
    return { rows, running, status: running ? progress : summaryOf(results), report: reportOf(results) };
  }

  static #runAgain(this: SelfCheckWindow): void {
    attempt(() => this.run());
  }

  static async #copy(this: SelfCheckWindow): Promise<void> {
    const report = this.element.querySelector("textarea")!;
    try {
      await navigator.clipboard.writeText(report.value);
      notify("info", t("selfCheck.copied"));
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      report.closest("details")!.open = true;
      report.focus();
      report.select();
      notify("info", t("selfCheck.copyByHand"));
    }
  }
}

let shown: SelfCheckWindow | undefined;

/** There is one window, so one that was closed in mid-run opens on that run. */
export async function openSelfCheck(): Promise<void> {
  shown ??= new SelfCheckWindow();
  await shown.render({ force: true });
  attempt(() => shown!.run());
}
