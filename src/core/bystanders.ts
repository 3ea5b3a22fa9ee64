import type { Fighter } from "./bout.ts";
import type { Blow, Event } from "./events.ts";
import type { Picker } from "./forks.ts";
import { type Click, OddsTable } from "./odds-table.ts";
import { draw, type Random, seeded } from "./random.ts";
import type { ChoiceFor, Question } from "./table.ts";
import { namedIn } from "./text.ts";

const PROBES = 8;

/** Takes one path by lot, and notes which fighters have to do with each other on it. */
class Probe extends OddsTable {
  readonly ties: string[][] = [];

  constructor(click: Click, seed: number, seats: ReadonlyMap<string, number>) {
    // Each fighter draws their own lots, so that leaving one out shifts nobody else's.
    const streams = new Map<string, Random>();
    super(click, ({ id }: Fighter): Picker => {
      if (!streams.has(id)) streams.set(id, seeded(seats.get(id)! * PROBES + seed));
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
    if (event.type === "line") this.ties.push(namedIn(event.text));
    else if (event.against) this.ties.push([event.fighter, event.against]);
  }

  land({ by, target }: Blow): void {
    this.ties.push([by, target]);
  }

  #noted<Q extends Question>({ fighter }: Q, choice: ChoiceFor<Q>): ChoiceFor<Q> {
    if (choice.target) this.ties.push([fighter.id, choice.target.id]);
    return choice;
  }
}

function tiedTo(id: string, ties: readonly string[][]): Set<string> {
  const circle = new Set([id]);
  for (let known = 0; known < circle.size;) {
    known = circle.size;
    for (const tie of ties) if (tie.some((one) => circle.has(one))) for (const one of tie) circle.add(one);
  }
  return circle;
}

/**
 * The same click in a bout of only those who are tied to the chooser, at any remove, by a target, a blow or a
 * sentence of the card. Sample runs find the ties, and must then go the same way without the others.
 */
export function withoutBystanders(click: Click): Click {
  const { start, replies, chooser } = click;
  if (start.fighters.length <= 2) return click;
  const seats = new Map(start.fighters.map(({ id }, seat) => [id, seat]));
  const probes = Array.from({ length: PROBES }, (_, seed) => new Probe(click, seed, seats).play());
  const circle = tiedTo(
    chooser,
    probes.flatMap(({ ties }) => ties),
  );
  // Marks name those who hold or face a fighter, and the rules may look them up.
  for (const id of circle) {
    const state: unknown[] = Object.values(start.fighters[seats.get(id)!]!.state).flat();
    const named = state.flatMap((mark): unknown[] => (mark && typeof mark === "object" ? Object.values(mark) : [mark]));
    for (const other of named) if (typeof other === "string" && seats.has(other)) circle.add(other);
  }
  if (circle.size === seats.size) return click;
  const narrowed: Click = {
    ...click,
    start: { ...start, fighters: start.fighters.filter(({ id }) => circle.has(id)) },
    replies: replies.filter(({ fighter }) => circle.has(fighter)),
  };
  const agrees = ({ tallies }: Probe, seed: number): boolean =>
    JSON.stringify(new Probe(narrowed, seed, seats).play().tallies) === JSON.stringify(tallies);
  try {
    return probes.every(agrees) ? narrowed : click;
  } catch {
    // The step names someone who was left out.
    return click;
  }
}
