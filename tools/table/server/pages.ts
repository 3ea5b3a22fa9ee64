import { escapeHTML } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";
import type { Source } from "../shared/sources.ts";

function page(manifest: Manifest, head: string, body: string): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(manifest.title)}</title><link rel="icon" href="icons/svg/dice-target.svg">
<style>@layer core, system, modules;</style><link rel="stylesheet" href="client/client.css">${head}</head>${body}</html>`;
}

export function gamePage(manifest: Manifest): string {
  const imports = (manifest.styles ?? [])
    .map((style) => (typeof style === "string" ? { src: style } : style))
    .map(({ src, layer = "system" }) => `@import "systems/${manifest.id}/${src}" layer(${layer});`);
  const head = `<style>${imports.join("")}</style><script type="module" src="client/client.js"></script>`;
  return page(manifest, head, '<body class="vtt game"></body>');
}

export function joinPage(manifest: Manifest, users: Source[]): string {
  const links = users.map(
    ({ _id, name }) => `<li><a href="game?seat=${_id.replace(/0+$/, "")}">${escapeHTML(String(name))}</a></li>`,
  );
  const main = `<h1>${escapeHTML(manifest.title)}</h1><p>Take a seat. Open each in its own window.</p><ul>${links.join("")}</ul>`;
  return page(manifest, "", `<body class="theme-dark"><main class="join">${main}</main></body>`);
}
