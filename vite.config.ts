import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  worker: { format: "es" },
  builder: {},
  environments: {
    // The system itself, as Foundry loads it.
    client: {
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: "dist",
        sourcemap: true,
        lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "tempo-fencing.mjs" },
        rolldownOptions: {
          output: {
            chunkFileNames: "scripts/[name].mjs",
            // Foundry saves a sheet's class name with each world, so class names must survive.
            minify: { compress: { keepNames: { class: true, function: false } }, mangle: { keepNames: { class: true, function: false } } },
          },
        },
      },
    },
    // The command line and the build's own steps.
    tools: {
      consumer: "server",
      resolve: { noExternal: true, external: ["@foundryvtt/foundryvtt-cli", "ws"] },
      build: {
        outDir: "lib",
        ssr: true,
        rolldownOptions: {
          input: { cli: "tools/cli.ts", assemble: "tools/build/assemble.ts", package: "tools/build/package.ts" },
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
    // The page that each seat of the practice table loads.
    seat: {
      consumer: "client",
      build: {
        outDir: "lib/seat",
        minify: false,
        rolldownOptions: {
          input: { seat: "tools/table/seat/main.ts" },
          output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
        },
      },
    },
  },
});
