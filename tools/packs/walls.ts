/** A sample scene's walls, from shapes that are measured in squares. */
import * as v from "valibot";

type Point = readonly [x: number, y: number];

const length = v.pipe(v.number(), v.minValue(0));
const Shape = v.union([
  v.pipe(v.array(v.strictTuple([length, length])), v.minLength(2)),
  v.strictObject({ box: v.strictTuple([length, length, length, length]) }),
  v.strictObject({ circle: v.strictTuple([length, length, length]) }),
]);
const shapes = v.optional(v.array(Shape), []);
export const WallSource = v.strictObject({ solid: shapes, low: shapes, openDoors: shapes });

const SOLID = { move: 20, sight: 20, light: 20, sound: 20, dir: 0, door: 0, ds: 0 };
const KINDS = {
  solid: SOLID,
  low: { ...SOLID, sight: 0, light: 0, sound: 0 },
  openDoors: { ...SOLID, door: 1, ds: 1 },
};
const SIDES = 8;

function outlineOf(shape: v.InferOutput<typeof Shape>): readonly Point[] {
  if (Array.isArray(shape)) return shape;
  if ("box" in shape) {
    const [left, top, right, bottom] = shape.box;
    // prettier-ignore
    return [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
  }
  const [x, y, radius] = shape.circle;
  return Array.from({ length: SIDES + 1 }, (_, corner): Point => {
    const angle = (2 * Math.PI * (corner + 0.5)) / SIDES;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** The data of Wall documents, less their ids. */
export function wallsFrom(source: v.InferOutput<typeof WallSource>, pixelsASquare: number): object[] {
  return Object.entries(KINDS).flatMap(([kind, fields]) =>
    source[kind as keyof typeof KINDS].map(outlineOf).flatMap((points) =>
      points.slice(1).map((to, index) => ({
        ...fields,
        c: [...points[index]!, ...to].map((squares) => Math.round(squares * pixelsASquare)),
      })),
    ),
  );
}
