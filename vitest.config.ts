import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // A browser test often waits, so one more worker than there are cores keeps them all busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // With `isolate` off, a worker keeps its imports, its browser and the loaded packs from one file to the next.
    projects: [
      {
        test: {
          name: "unit",
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**"],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          isolate: false,
          include: ["test/browser/**/*.test.ts"],
          // Several seats share the machine, so a stall can lose a race. A real fault fails every time.
          retry: 1,
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
