import { fencerOf } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { listen, valueOf } from "../../ui/controls.ts";
import { openWindow } from "../../ui/window.ts";
import type { Sample } from "./adventure.ts";

interface Troupe {
  readonly name: string;
  readonly actors: readonly Actor[];
}

/** The stars and bosses, each under the first scene that they stand in. */
function troupesOf({ scenes }: Sample): Troupe[] {
  const seen = new Set<Actor>();
  const troupes = [...scenes.values()].map(({ scene }) => {
    const linked = new Set(scene.tokens.contents.flatMap(({ actorLink, actor }) => (actorLink && actor ? actor : [])));
    const actors = [...linked].filter((actor) => !seen.has(actor));
    for (const actor of actors) seen.add(actor);
    return { name: scene.name, actors };
  });
  return troupes.filter(({ actors }) => actors.length > 0);
}

function give(actor: Actor, player: string): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const former = Object.fromEntries(ownersOf(actor).map(({ id }) => [id!, NONE]));
  return change(actor, { ownership: { ...former, ...(player && { [player]: OWNER }) } });
}

/** In each scene, a player who has nobody gets one of the parts that are written for a person. Those online come first. */
async function deal(troupes: readonly Troupe[]): Promise<void> {
  const players = game.users.players.toSorted((a, b) => Number(b.active) - Number(a.active));
  for (const { actors } of troupes) {
    const idle = players.filter((player) => !actors.some((actor) => ownersOf(actor).includes(player)));
    const free = actors.filter((actor) => fencerOf(actor).orders === "ask" && ownersOf(actor).length === 0);
    for (const [place, actor] of free.slice(0, idle.length).entries()) await give(actor, idle[place]!.id!);
  }
}

function actorView(actor: Actor): object {
  const [owner] = ownersOf(actor);
  const players = game.users.players.map((user) => ({ id: user.id, name: user.name, selected: user === owner }));
  return { id: actor.id, name: actor.name, img: actor.img, players };
}

export function openHandOut(sample: Sample): Promise<unknown> {
  return openWindow({
    id: "hand-out",
    title: "welcome.handOut.title",
    template: "welcome-hand-out",
    context: () => ({
      hasPlayers: game.users.players.length > 0,
      troupes: troupesOf(sample).map(({ name, actors }) => ({ name, actors: actors.map(actorView) })),
    }),
    bind(root, window) {
      listen(root, "click", {
        deal: () => deal(troupesOf(sample)).finally(() => void window.render()),
        done: () => window.close(),
      });
      listen(root, "change", {
        player: (control) =>
          give(game.actors.get(control.dataset.actor!)!, String(valueOf(control))).finally(() => void window.render()),
      });
    },
  });
}
