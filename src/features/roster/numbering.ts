/** The highest number that these names give to `stem`, as "Guard 3" does. The bare name counts as 1. */
export function lastNumber(stem: string, names: readonly (string | null | undefined)[]): number {
  return names.reduce((last, name) => {
    const number = name?.startsWith(stem) ? /^(?: (\d{1,6}))?$/.exec(name.slice(stem.length)) : null;
    return number ? Math.max(last, Number(number[1] ?? 1)) : last;
  }, 0);
}
