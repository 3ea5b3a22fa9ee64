interface Animated {
  parent: Record<string, number>;
  attribute: string;
  to: number;
}

export const CanvasAnimation = {
  async animate(attributes: Animated[], { duration = 1000, ontick = (): void => {} } = {}): Promise<boolean> {
    const start = performance.now();
    const moves = attributes.map((one) => ({ ...one, from: one.parent[one.attribute]! }));
    for (let share = 0; share < 1;) {
      await new Promise(requestAnimationFrame);
      share = Math.min(1, (performance.now() - start) / duration);
      for (const { parent, attribute, from, to } of moves) parent[attribute] = from + (to - from) * share;
      ontick();
    }
    return true;
  },
};
