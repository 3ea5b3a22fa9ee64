import { onHook } from "../../hooks.ts";

export function register(): void {
  if (!game.modules.get("item-piles")?.active) return;
  // The module looks for a system's settings half a second after its hook, so they are fetched before it.
  const loading = import("./integration.ts");
  onHook("item-piles-ready", async () => (await loading).integrate());
}
