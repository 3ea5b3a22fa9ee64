import { defineConfig } from "vite";

// Foundry saves a sheet's class name with each world, so class names must survive.
const keepNames = { class: true, function: false };
// Vite's own minifier leaves a library's white space and comments in.
const minified = { minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true }, comments: false };
// The hash keeps a browser from mixing cached scripts of two versions.
const SCRIPT = "scripts/[name]-[hash].mjs";
const inFolder = (folder: string): RegExp => new RegExp(`/src/${folder}/`.replaceAll("/", "[\\\\/]"));
// Left alone, the bundler makes a file for each set of scripts that share some code, and a seat fetches over a hundred.
// An earlier group has the first claim on a module, and takes along whatever that module imports.
const GROUPS = [
  { name: "start-up", tags: ["$initial" as const] },
  { name: "core", test: inFolder("core") },
  { name: (id: string): string | undefined => inFolder("rulesets/(\\w+)").exec(id)?.[1] },
  { name: "play", test: inFolder("foundry/(prompt|play|effects|features/sound-and-motion)") },
  { name: "referee", test: inFolder("foundry/fight") },
  { name: "sheets", test: inFolder("foundry/sheets") },
].map((group, index, all) => ({ ...group, priority: all.length - index }));

export default defineConfig({
  base: "./",
  publicDir: false,
  // An inlined Worker has no address to load more from, so it is one piece.
  worker: { rolldownOptions: { output: { ...minified, codeSplitting: false, entryFileNames: SCRIPT } } },
  builder: {},
  build: { license: { fileName: "LIBRARIES.md" } },
  environments: {
    // The system itself, as Foundry loads it.
    client: {
      define: { "process.env.NODE_ENV": '"production"' },
      build: {
        outDir: "dist",
        sourcemap: true,
        lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "tempo-fencing.mjs" },
        rolldownOptions: { output: { ...minified, chunkFileNames: SCRIPT, codeSplitting: { groups: GROUPS } } },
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
    // The practice table's client.
    table: {
      consumer: "client",
      build: {
        outDir: "lib/client",
        minify: false,
        rolldownOptions: {
          input: { client: "tools/table/client/main.ts" },
          output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]" },
        },
      },
    },
  },
});
