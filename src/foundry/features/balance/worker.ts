import { type Task, runTask } from "../../../features/balance/task.ts";

addEventListener("message", ({ data }: MessageEvent<Task>) => {
  runTask(data, (report) => postMessage(report)).catch((error: unknown) => postMessage({ failure: String(error) }));
});
