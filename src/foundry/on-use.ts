/** For a script that is asked for often. A browser takes a turn of its event loop over each `import()`, even a repeated one. */
export function onUse<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: T | undefined;
  return async () => (loaded ??= await load());
}
