import type { Task, Results, Report } from "../../../features/balance/task.ts";
// Inlined, so that it starts from the page's own origin wherever the system's files are served from.
// oxlint-disable-next-line import/default
import BalanceWorker from "./worker.ts?worker&inline";

/** One task in a Worker of its own. */
export class Job {
  state: "running" | "done" | "stopped" | "failed" = "running";
  results: Results = {};
  failure?: string;
  readonly #worker = new BalanceWorker();
  readonly #changed: () => void;

  constructor(task: Task, changed: () => void) {
    this.#changed = changed;
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Report>) => this.#onReport(data));
    this.#worker.addEventListener("error", ({ message }) => this.#onReport({ failure: message }));
    this.#worker.postMessage(task);
  }

  /** What has been found so far is kept. */
  stop(): void {
    if (this.state === "running") this.#end("stopped");
  }

  #end(state: Job["state"]): void {
    this.state = state;
    this.#worker.terminate();
  }

  #onReport(report: Report): void {
    if (this.state !== "running") return;
    if ("failure" in report) {
      this.failure = report.failure;
      this.#end("failed");
    } else {
      this.results = report.results;
      if (report.done) this.#end("done");
    }
    this.#changed();
  }
}
