import { fencerOf } from "../../data/fencer-model.ts";
import { change } from "../../documents/writes.ts";
import { ownersOf } from "../../fight/snapshots.ts";
import { templatePath } from "../../system.ts";
import { type Parts, TempoApplication, type WindowOptions } from "../../ui/application.ts";
import type { Control } from "../../ui/controls.ts";
import type { Sample } from "./adventure.ts";

interface SceneCast {
  readonly name: string;
  readonly actors: readonly Actor[];
}

/** The stars and bosses, each under the first scene that they stand in. */
function castsOf({ scenes }: Sample): SceneCast[] {
  const seen = new Set<Actor>();
  const casts = [...scenes.values()].map(({ scene }) => {
    const linked = new Set(scene.tokens.contents.flatMap(({ actorLink, actor }) => (actorLink && actor ? actor : [])));
    const actors = [...linked].filter((actor) => !seen.has(actor));
    for (const actor of actors) seen.add(actor);
    return { name: scene.name, actors };
  });
  return casts.filter(({ actors }) => actors.length > 0);
}

function give(actor: Actor, player: string): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const former = Object.fromEntries(ownersOf(actor).map(({ id }) => [id!, NONE]));
  return change(actor, { ownership: { ...former, ...(player && { [player]: OWNER }) } });
}

/** In each scene, a player who has nobody gets one of the characters that are meant for players. Those online come first. */
async function deal(casts: readonly SceneCast[]): Promise<void> {
  const players = game.users.players.toSorted((a, b) => Number(b.active) - Number(a.active));
  for (const { actors } of casts) {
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

/** Gives the sample's characters to the players. */
export class HandOutWindow extends TempoApplication {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "tempo-hand-out",
    window: { title: "TEMPO.welcome.handOut.title" },
    actions: { deal: HandOutWindow.#deal },
  };
  static PARTS: Parts = { body: { template: templatePath("welcome-hand-out") } };

  readonly #sample: Sample;

  constructor(sample: Sample) {
    super();
    this.#sample = sample;
  }

  protected override async _prepareContext(): Promise<object> {
    return {
      hasPlayers: game.users.players.length > 0,
      casts: castsOf(this.#sample).map(({ name, actors }) => ({ name, actors: actors.map(actorView) })),
    };
  }

  protected override _onChangeControl({ dataset, value }: Control): Promise<void> {
    return give(game.actors.get(dataset.actor!)!, value);
  }

  static #deal(this: HandOutWindow): Promise<void> {
    return deal(castsOf(this.#sample)).finally(() => void this.render());
  }
}
