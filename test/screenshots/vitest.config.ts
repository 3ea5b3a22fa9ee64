import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/screenshots/*.shots.ts"], testTimeout: 180_000, expect: { poll: { timeout: 20_000 } } },
});
