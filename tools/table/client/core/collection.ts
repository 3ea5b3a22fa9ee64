type Test<V> = (value: V, index: number) => unknown;

/** Foundry's Collection: a map that iterates over its values. */
export class Collection<V> {
  readonly #map = new Map<string, V>();

  get size(): number {
    return this.#map.size;
  }
  get contents(): V[] {
    return [...this.#map.values()];
  }
  [Symbol.iterator](): Iterator<V> {
    return this.#map.values();
  }
  keys(): MapIterator<string> {
    return this.#map.keys();
  }
  values(): MapIterator<V> {
    return this.#map.values();
  }
  entries(): MapIterator<[string, V]> {
    return this.#map.entries();
  }
  has(key: string): boolean {
    return this.#map.has(key);
  }
  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#map.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }
  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  set(key: string, value: V): void {
    this.#map.set(key, value);
  }
  delete(key: string): boolean {
    return this.#map.delete(key);
  }
  clear(): void {
    this.#map.clear();
  }
  find(test: Test<V>): V | undefined {
    return this.contents.find(test);
  }
  filter(test: Test<V>): V[] {
    return this.contents.filter(test);
  }
  some(test: Test<V>): boolean {
    return this.contents.some(test);
  }
  every(test: Test<V>): boolean {
    return this.contents.every(test);
  }
  forEach(act: Test<V>): void {
    this.contents.forEach(act);
  }
  map<T>(convert: (value: V, index: number) => T): T[] {
    return this.contents.map(convert);
  }
  reduce<T>(add: (total: T, value: V) => T, initial: T): T {
    return this.contents.reduce(add, initial);
  }
}
