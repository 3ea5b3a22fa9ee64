import { t } from "../../words.ts";

/** The labelled lines of a challenge or a duel, less the empty ones. */
export function detailLines(lines: Readonly<Record<string, string | undefined>>): object[] {
  return Object.entries(lines).flatMap(([key, value]) => (value ? { label: t(`duel.card.${key}`), value } : []));
}

export function namesOf(people: readonly ({ readonly name: string } | null)[]): string {
  return people.flatMap((person) => person?.name ?? []).join(", ");
}
