import type { Fighter } from "./bout.ts";
import type { Blow, Event } from "./events.ts";
import type { Picker } from "./forks.ts";
import { type Click, OddsTable } from "./odds-table.ts";
import { draw, type Random, seeded } from "./random.ts";
import type { ChoiceFor, Question } from "./table.ts";
import { namedIn } from "./text.ts";

const PROBES = 8;

/** Takes one random path, and records which fighters affect each other on it. */
class Probe extends OddsTable {
  readonly links: string[][] = [];

  constructor(click: Click, seed: number, indexById: ReadonlyMap<string, number>) {
    // Each fighter has their own random numbers, so that leaving one out shifts nobody else's.
    const streams = new Map<string, Random>();
    super(click, ({ id }: Fighter): Picker => {
      if (!streams.has(id)) streams.set(id, seeded(indexById.get(id)! * PROBES + seed));
      return { pick: (list) => draw(list(), ({ chance }) => chance, streams.get(id)!).value };
    });
  }

  override choose<Q extends Question>(question: Q): ChoiceFor<Q> {
    return this.#noted(question, super.choose(question));
  }

  override chooseSecretly<Q extends Question>(questions: readonly Q[]): ChoiceFor<Q>[] {
    return super.chooseSecretly(questions).map((choice, index) => this.#noted(questions[index]!, choice));
  }

  tell(event: Event): void {
    if (event.type === "line") this.links.push(namedIn(event.text));
    else if (event.against) this.links.push([event.fighter, event.against]);
  }

  land({ by, target }: Blow): void {
    this.links.push([by, target]);
  }

  #noted<Q extends Question>({ fighter }: Q, choice: ChoiceFor<Q>): ChoiceFor<Q> {
    if (choice.target) this.links.push([fighter.id, choice.target.id]);
    return choice;
  }
}

function linkedTo(id: string, links: readonly string[][]): Set<string> {
  const involved = new Set([id]);
  for (let known = 0; known < involved.size;) {
    known = involved.size;
    for (const link of links) if (link.some((one) => involved.has(one))) for (const one of link) involved.add(one);
  }
  return involved;
}

/**
 * The same click in a bout of only those who are linked to the chooser, directly or through others, by a target, a blow or a
 * sentence of the card. Sample runs find the links, and must then go the same way without the others.
 */
export function withoutBystanders(click: Click): Click {
  const { start, replies, chooser } = click;
  if (start.fighters.length <= 2) return click;
  const indexById = new Map(start.fighters.map(({ id }, index) => [id, index]));
  const probes = Array.from({ length: PROBES }, (_, seed) => new Probe(click, seed, indexById).play());
  const involved = linkedTo(
    chooser,
    probes.flatMap(({ links }) => links),
  );
  // A fighter's state names those who hold or face them, and the rules may look them up.
  for (const id of involved) {
    const state: unknown[] = Object.values(start.fighters[indexById.get(id)!]!.state).flat();
    const named = state.flatMap((value): unknown[] =>
      value && typeof value === "object" ? Object.values(value) : [value],
    );
    for (const other of named) if (typeof other === "string" && indexById.has(other)) involved.add(other);
  }
  if (involved.size === indexById.size) return click;
  const narrowed: Click = {
    ...click,
    start: { ...start, fighters: start.fighters.filter(({ id }) => involved.has(id)) },
    replies: replies.filter(({ fighter }) => involved.has(fighter)),
  };
  const agrees = ({ tallies }: Probe, seed: number): boolean =>
    JSON.stringify(new Probe(narrowed, seed, indexById).play().tallies) === JSON.stringify(tallies);
  try {
    return probes.every(agrees) ? narrowed : click;
  } catch {
    // The step names someone who was left out.
    return click;
  }
}
