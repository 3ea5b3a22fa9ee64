import { parseArgs } from "node:util";
import manifest from "../../system.json";
import { published, releaseFiles, zip } from "./archive.ts";
import { write } from "./files.ts";
import { runScript } from "./script.ts";

runScript(() => {
  const { values } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
  const released = Object.keys(values).length === 0 ? manifest : published(manifest, values);
  const json = Buffer.from(`${JSON.stringify(released, null, 2)}\n`);
  const archive = `release/${manifest.id}.zip`;
  write(archive, zip({ ...releaseFiles("dist"), "system.json": json }));
  write("release/system.json", json);
  console.log(`Wrote ${archive} and release/system.json.`);
});
