/** A territory's rings, and the plain geometry on them. Rings are open, and points lie on a grid of tenths. */
import { type Box, boxOf, distance, holds, sidesOf } from '../../../games/eras/atlas/geometry';
import type { MapFile, MapTerritory } from '../../../games/eras/types.gen';

export { type MapFile, sidesOf };
export type Territory = MapTerritory;
export type Point = [x: number, y: number];
export type Ring = Point[];

export const onGrid = ([x, y]: readonly [number, number]): Point => [
  Math.round(x * 10) / 10,
  Math.round(y * 10) / 10,
];

export const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export const halfway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export const outlinesOf = ({ polygon, islands = [] }: Territory): Ring[] => [polygon, ...islands];

export const ringsOf = (territory: Territory): Ring[] => [
  ...outlinesOf(territory),
  ...(territory.holes ?? []),
];

/** Remembers something about a territory's shape. Every change of shape makes a new `polygon`. */
export function byShape<Value>(work: (territory: Territory) => Value) {
  const known = new WeakMap<Ring, Value>();
  return (territory: Territory): Value => {
    const value = known.get(territory.polygon) ?? work(territory);
    known.set(territory.polygon, value);
    return value;
  };
}

export const extentOf = byShape((territory) => boxOf(outlinesOf(territory).flat()));

export const widened = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const pathOf = (rings: readonly Ring[]): string =>
  rings.map((ring) => `M${ring.join(' ')}Z`).join('');

export function encloses(ring: Ring, [x, y]: Point): boolean {
  let inside = false;
  for (const [a, b] of sidesOf(ring))
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]))
      inside = !inside;
  return inside;
}

export function covers(territory: Territory, point: Point): boolean {
  return (
    holds(extentOf(territory), point) &&
    ringsOf(territory).filter((ring) => encloses(ring, point)).length % 2 === 1
  );
}

export function nearestOnSide([a, b]: [Point, Point], [x, y]: Point): Point {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const within = Math.min(1, Math.max(0, share));
  return [a[0] + dx * within, a[1] + dy * within];
}

/** The item nearest to a point, if any is within reach. */
export function nearest<Item>(
  items: readonly Item[],
  placeOf: (item: Item) => Point,
  to: Point,
  reach = Infinity,
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    const away = distance(placeOf(item), to);
    if (away <= reach) [best, reach] = [item, away];
  }
  return best;
}

/** The territory whose marker or land is at a point. */
export function territoryAt(map: MapFile, point: Point, reach: number): Territory | undefined {
  return (
    nearest(map.territories, ({ center_point }) => center_point, point, reach) ??
    map.territories.findLast((territory) => covers(territory, point))
  );
}

/** The nearest vertex of a border or coast within reach, or else the nearest point on one. */
export function snap(map: MapFile, point: Point, reach: number, avoid?: Point): Point | undefined {
  const near = map.territories.filter((it) => holds(widened(extentOf(it), reach), point));
  const isNear = (a: Point, b: Point) =>
    Math.min(a[0], b[0]) - reach <= point[0] &&
    point[0] <= Math.max(a[0], b[0]) + reach &&
    Math.min(a[1], b[1]) - reach <= point[1] &&
    point[1] <= Math.max(a[1], b[1]) + reach;
  const sides: [Point, Point][] = [];
  for (const ring of [...near.flatMap(ringsOf), ...(map.backdrop ?? [])])
    ring.forEach((a, index) => {
      const b = ring[(index + 1) % ring.length] ?? a;
      if (isNear(a, b) && !(avoid && (same(a, avoid) || same(b, avoid)))) sides.push([a, b]);
    });
  const feet = sides.map((side) => onGrid(nearestOnSide(side, point)));
  return nearest(sides.flat(), (it) => it, point, reach) ?? nearest(feet, (it) => it, point, reach);
}
