export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits for animations to end, whether well or not. A hidden tab draws nothing, so there they may never end. */
export async function settledWithin(milliseconds: number, animations: readonly unknown[]): Promise<void> {
  await Promise.race([Promise.allSettled(animations), pause(milliseconds)]);
}
