import type { Errand, Findings, Report } from "./errand.ts";
// Inlined, so that it starts from the page's own origin wherever the system's files are served from.
// oxlint-disable-next-line import/default
import BalanceWorker from "./worker.ts?worker&inline";

/** One errand in a Worker of its own. */
export class Job {
  state: "running" | "done" | "stopped" | "failed" = "running";
  findings: Findings = {};
  failure?: string;
  readonly #worker = new BalanceWorker();
  readonly #changed: () => void;

  constructor(errand: Errand, changed: () => void) {
    this.#changed = changed;
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Report>) => this.#hear(data));
    this.#worker.addEventListener("error", ({ message }) => this.#hear({ failure: message }));
    this.#worker.postMessage(errand);
  }

  /** What has been found so far is kept. */
  stop(): void {
    if (this.state === "running") this.#end("stopped");
  }

  #end(state: Job["state"]): void {
    this.state = state;
    this.#worker.terminate();
  }

  #hear(report: Report): void {
    if (this.state !== "running") return;
    if ("failure" in report) {
      this.failure = report.failure;
      this.#end("failed");
    } else {
      this.findings = report.findings;
      if (report.done) this.#end("done");
    }
    this.#changed();
  }
}
