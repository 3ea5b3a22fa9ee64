/** How far an attack goes. Get one from `blade` or `shot`: equal reaches are one object, which caches rely on. */
export interface Reach {
  /** 1 is touching. */
  readonly squares: number;
  /** A square that touches only at a corner is 1 away, not 2. */
  readonly corners: boolean;
  /** It needs a clear line of sight, and crosses windows, furniture and differences of elevation. */
  readonly isShot: boolean;
}

const blades: Reach[] = [];
const shots = new Map<number, Reach>();

export function blade(squares: number): Reach {
  return (blades[squares] ??= { squares, corners: true, isShot: false });
}

export function shot(squares = Infinity): Reach {
  if (!shots.has(squares)) shots.set(squares, { squares, corners: true, isShot: true });
  return shots.get(squares)!;
}

export const OVERLAPPING = blade(0);
export const TOUCHING = blade(1);
/** Touching along a side. Off a square grid it is the same as touching. */
export const BESIDE: Reach = { squares: 1, corners: false, isShot: false };
