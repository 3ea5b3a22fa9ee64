const JUNK = [null, 7, -1, "x", "", true, [], {}, [null], { x: 1 }];
const kindOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

function pathsIn(value, path: string[] = []): string[][] {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [path, ...inner.flatMap(([key, one]) => pathsIn(one, [...path, key]))];
}

/** A copy of some data in which one part is missing, or is a value of another kind. */
export function damaged(data, random: () => number): { value: any; path: string; junk: unknown } {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const root = { value: structuredClone(data) };
  const path = ["value", ...pick(pathsIn(data))];
  const holder = path.slice(0, -1).reduce((value, key) => value[key], root);
  const key = path.at(-1)!;
  const junk = random() < 0.2 ? undefined : pick(JUNK.filter((one) => kindOf(one) !== kindOf(holder[key])));
  holder[key] = junk;
  return { value: root.value, path: path.slice(1).join("."), junk };
}

/** The same for a JSON string, which may also be cut short. */
export function damagedJson(json: string, random: () => number): { value: string; path: string; junk: unknown } {
  if (random() < 0.15)
    return { value: json.slice(0, 1 + Math.floor(random() * (json.length - 1))), path: "", junk: "cut" };
  const { value, path, junk } = damaged(JSON.parse(json), random);
  return { value: JSON.stringify(value ?? null), path, junk };
}
