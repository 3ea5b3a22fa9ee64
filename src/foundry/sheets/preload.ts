import { loadWorldRuleset, worldRuleset } from "../settings.ts";
import { loadPartials } from "../ui/render.ts";
import { FencerSheet } from "./fencer-sheet.ts";
import { PARTIALS } from "./fencer/controller.ts";
import { GearSheet } from "./gear-sheet.ts";

/** Fetches what a sheet needs ahead of its first opening, most of which would be spent waiting for files. */
export async function preloadSheets(): Promise<void> {
  const { loadTemplates } = foundry.applications.handlebars;
  const parts = [FencerSheet, GearSheet].flatMap(({ PARTS }) => Object.values(PARTS));
  await Promise.all([
    import("./item/controller.ts"),
    loadWorldRuleset(worldRuleset()),
    loadTemplates(parts.map(({ template }) => template)),
    loadTemplates(PARTIALS),
    loadPartials(),
  ]);
}
