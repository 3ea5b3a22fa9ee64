import { type Errand, runErrand } from "./errand.ts";

addEventListener("message", ({ data }: MessageEvent<Errand>) => {
  runErrand(data, (report) => postMessage(report)).catch((error: unknown) => postMessage({ failure: String(error) }));
});
