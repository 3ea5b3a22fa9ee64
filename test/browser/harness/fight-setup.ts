import type { Page } from "playwright-core";
import { freshLedger } from "../../../src/referee/ledger.ts";
import { userIdOf } from "../../../tools/table/server/worlds.ts";

export interface FighterSetup {
  /** The identifier of a packed fencer. */
  from: string;
  name?: string;
  /** A seat's name. Without one it is an NPC. */
  owner?: string;
  team?: "players" | "foes" | "others";
  /** This many unlinked tokens, numbered. */
  count?: number;
  hidden?: boolean;
  /** Merged into the actor's `system`. */
  system?: object;
  /** In squares. */
  at?: [number, number];
}

/**
 * Sets a fight up through the documents, as a GM would beforehand, and returns the combat's id.
 * With `grid: false` the scene is gridless and the map's rules are off, so that reach does not matter.
 */
export function setUpFight(
  gm: Page,
  setups: FighterSetup[],
  { ruleset = "tempo", grid = false } = {},
): Promise<string> {
  const fighters = setups.map((fighter) => ({ ...fighter, owner: fighter.owner && userIdOf(fighter.owner) }));
  const fresh = freshLedger(ruleset);
  const ledger = JSON.stringify({ ...fresh, board: { ...fresh.board, scene: { reach: false } } });
  const flags = grid ? {} : { "tempo-fencing": { ledger } };
  return gm.evaluate(
    async ({ fighters, ruleset, grid, flags }) => {
      const { game, Actor, Scene, Combat } = globalThis as any;
      if (game.settings.get("tempo-fencing", "ruleset") !== ruleset)
        await game.settings.set("tempo-fencing", "ruleset", ruleset);
      const packed = await game.packs.get("tempo-fencing.fencers").getDocuments();
      const scene = await Scene.create({
        name: "Hall",
        width: 1400,
        height: 900,
        padding: 0,
        grid: { type: grid ? 1 : 0, size: 100 },
      });
      const tokens = [];
      for (const [index, fighter] of fighters.entries()) {
        const source = packed.find(
          (actor: any) => actor.system.identifier === fighter.from && actor.flags["tempo-fencing"].ruleset === ruleset,
        );
        const data = game.actors.fromCompendium(source);
        const name = fighter.name ?? data.name;
        const actor = await Actor.create({
          ...data,
          name,
          ownership: fighter.owner ? { default: 0, [fighter.owner]: 3 } : { default: 0 },
        });
        if (fighter.system) await actor.update({ system: fighter.system });
        const team = fighter.team ?? (fighter.owner ? "players" : "foes");
        for (let copy = 0; copy < (fighter.count ?? 1); copy++) {
          const [x, y] = fighter.at ?? (fighter.count ? [1, 3] : [1 + 2 * index, 1]);
          const token = await actor.getTokenDocument({
            name: fighter.count ? `${name} ${copy + 1}` : name,
            x: (x + (copy % 12)) * 100,
            y: (y + (Math.floor(copy / 12) % 6)) * 100,
            actorLink: !fighter.count,
            hidden: fighter.hidden ?? false,
            disposition: { players: 1, foes: -1, others: 0 }[team],
          });
          tokens.push(token.toObject());
        }
      }
      const placed = await scene.createEmbeddedDocuments("Token", tokens);
      await scene.activate();
      const combat = await Combat.create({ active: true, flags });
      const combatants = placed.map(({ id, actorId, hidden }: any) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        hidden,
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      return combat.id;
    },
    { fighters, ruleset, grid, flags },
  );
}
