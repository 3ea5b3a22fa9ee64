import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Rank } from "../../src/core/actor-stats.ts";
import { id } from "../../system.json";

const INK = "#221c26";
const CREAM = "#f3e7cb";
const TINTS: Readonly<Record<Rank, { field: string; ring: string }>> = {
  star: { field: "#1f3f6b", ring: "#e2b84f" },
  boss: { field: "#741c24", ring: "#e2b84f" },
  henchman: { field: "#4d2a48", ring: "#c3c8cf" },
  mook: { field: "#403830", ring: "#a9825a" },
};

const { icons } = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"), "utf8"),
) as { icons: Record<string, { body: string }> };

/** The address by which documents know one of the system's files. */
export function systemPath(file: string): string {
  return `systems/${id}/${file}`;
}

function figure(name: string, scale: number): string {
  if (!Object.hasOwn(icons, name)) throw new Error(`@iconify-json/game-icons has no icon called "${name}".`);
  const margin = Math.round(256 * (1 - scale));
  const body = icons[name]!.body.replaceAll("currentColor", CREAM);
  return `<g transform="translate(${margin} ${margin}) scale(${scale})">${body}</g>`;
}

/** Draws each picture that the system asks for. Its methods return the picture's address. */
export class Gallery {
  /** SVG, by path inside the system. */
  readonly files = new Map<string, string>();

  icon(name: string): string {
    return this.#add(`icons/${name}`, `<rect width="512" height="512" rx="48" fill="${INK}"/>${figure(name, 0.82)}`);
  }

  /** The bare figure for a kind of move, which a sheet uses as a mask and so inks in its own colour. */
  glyph(kind: string, name: string): string {
    return this.#add(`moves/${kind}`, figure(name, 1));
  }

  token(name: string, rank: Rank): string {
    const { field, ring } = TINTS[rank];
    const disc = `<circle cx="256" cy="256" r="252" fill="${INK}"/><circle cx="256" cy="256" r="230" fill="${field}" stroke="${ring}" stroke-width="26"/>`;
    // Fencers of different ranks may share an icon.
    return this.#add(`tokens/${rank === "star" ? name : `${name}-${rank}`}`, disc + figure(name, 0.64));
  }

  #add(place: string, drawing: string): string {
    const file = `assets/${place}.svg`;
    // The canvas cannot load an SVG that has no width and height.
    this.files.set(
      file,
      `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${drawing}</svg>\n`,
    );
    return systemPath(file);
  }
}
