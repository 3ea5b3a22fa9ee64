import { defineConfig } from "vite";

// Bundled like the commands, so that the simulator runs as it does for a user.
export default defineConfig({
  publicDir: false,
  logLevel: "error",
  ssr: { noExternal: ["pure-rand"] },
  build: { ssr: "tools/bench/main.ts", outDir: ".bench" },
});
