import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import * as v from "valibot";

interface Manifest {
  readonly id: string;
  readonly version: string;
}

const Publication = v.object({
  repository: v.pipe(v.string(), v.url("--repository takes the repository's web address.")),
  tag: v.string(),
});

/** The manifest with the addresses of a GitHub release, given `{repository, tag}`. */
export function published(manifest: Manifest, publication: unknown): Manifest & Record<string, string> {
  const { repository, tag } = v.parse(Publication, publication);
  if (tag !== `v${manifest.version}`) {
    throw new Error(`The tag is ${tag}, but system.json says ${manifest.version}. Tag it v${manifest.version}.`);
  }
  const url = repository.replace(/\/$/, "");
  return {
    ...manifest,
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

/** The files of a built system without its source maps, by their paths inside it. */
export function releaseFiles(dist: string): Record<string, Uint8Array> {
  const files = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".map"))
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(files.map((file) => [relative(dist, file).replaceAll(sep, "/"), readFileSync(file)]));
}

/** The same files give the same bytes, whenever and wherever they are zipped. */
export function zip(files: Record<string, Uint8Array>): Uint8Array {
  const sorted = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  // A zip records local time, so this date is local too.
  return zipSync(Object.fromEntries(sorted), { level: 9, mtime: new Date(2000, 0, 1) });
}
