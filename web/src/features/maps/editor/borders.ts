/** Which territories touch, and the links that follow from that. */
import { distance, overlaps } from '../../../games/eras/atlas/geometry';
import type { Connection, LinkKind } from '../../../games/eras/types.gen';
import { pairOf } from './edits';
import {
  byShape,
  covers,
  extentOf,
  type MapFile,
  type Point,
  type Ring,
  ringsOf,
  sidesOf,
  type Territory,
  widened,
} from './rings';

/** Shapes that meet at a corner have fewer cells than this in common. */
const SHORTEST_BORDER = 6;
/** Where two shapes have a vertex in common but no side, they meet in a point, however sharp. */
const SHORTEST_BORDER_AT_A_VERTEX = 30;
const MOST_STEPS = 4000;

const cellOf = (x: number, y: number) => Math.floor(x) * 2 ** 22 + Math.floor(y);

/** A border as the cells, one unit square, that it runs through and that it comes near. */
const borderOf = byShape((territory) => {
  const [through, near, sides] = [new Set<number>(), new Set<number>(), new Set<string>()];
  for (const [a, b] of ringsOf(territory).flatMap(sidesOf)) {
    sides.add([String(a), String(b)].sort().join());
    const steps = Math.min(MOST_STEPS, Math.ceil(distance(a, b)));
    for (let step = 0; step < steps; step++) {
      const [x, y] = [a[0] + ((b[0] - a[0]) * step) / steps, a[1] + ((b[1] - a[1]) * step) / steps];
      through.add(cellOf(x, y));
      for (const dx of [-0.5, 0.5]) for (const dy of [-0.5, 0.5]) near.add(cellOf(x + dx, y + dy));
    }
  }
  return { through, near, sides, vertices: new Set(ringsOf(territory).flat().map(String)) };
});

const verdicts = byShape(() => new WeakMap<Ring, boolean>());

function shareBorder(a: Territory, b: Territory): boolean {
  const [small, large] = [borderOf(a), borderOf(b)].sort((x, y) => x.sides.size - y.sides.size);
  if (!small || !large) return false;
  for (const side of small.sides) if (large.sides.has(side)) return true;
  const meet = [...small.vertices].some((vertex) => large.vertices.has(vertex));
  const enough = meet ? SHORTEST_BORDER_AT_A_VERTEX : SHORTEST_BORDER;
  let common = 0;
  for (const cell of small.through) if (large.near.has(cell) && ++common >= enough) return true;
  return covers(a, b.center_point) || covers(b, a.center_point);
}

export function touch(a: Territory, b: Territory): boolean {
  if (!overlaps(widened(extentOf(a), 1), extentOf(b))) return false;
  const verdict = verdicts(a).get(b.polygon) ?? shareBorder(a, b);
  verdicts(a).set(b.polygon, verdict);
  return verdict;
}

/** The link that two territories would naturally have. */
export function linkBetween(a: Territory, b: Territory): Connection {
  const apart = (a.globe_id === 'moon') !== (b.globe_id === 'moon');
  const type: LinkKind = apart ? 'orbit' : touch(a, b) && !a.sea && !b.sea ? 'land' : 'sea';
  return { from: a.territory_id, to: b.territory_id, type };
}

/** Shared borders that are not links yet. */
export function unlinkedBorders({ territories, connections }: MapFile): Connection[] {
  const linked = new Set(connections.map(pairOf));
  return territories
    .flatMap((a, at) =>
      territories
        .slice(at + 1)
        .filter((b) => !a.sea && !b.sea && touch(a, b))
        .map((b) => linkBetween(a, b)),
    )
    .filter((link) => !linked.has(pairOf(link)));
}

/** The sets of territories that links join, the largest first. */
export function partsOf(territories: Territory[], links: Connection[]): Territory[][] {
  const parts = new Map(territories.map((it) => [it.territory_id, [it]]));
  for (const { from, to } of links) {
    const [a = [], b = []] = [parts.get(from), parts.get(to)];
    if (a === b) continue;
    const [small, large] = a.length < b.length ? [a, b] : [b, a];
    large.push(...small);
    for (const { territory_id } of small) parts.set(territory_id, large);
  }
  return [...new Set(parts.values())].sort((a, b) => b.length - a.length);
}

const SHORE_POINTS = 24;

/** A few points spread round its main outline. */
const shoreOf = byShape(({ polygon }): Point[] => {
  const stride = Math.ceil(polygon.length / SHORE_POINTS);
  return polygon.filter((_, at) => at % stride === 0);
});

const gaps = byShape(() => new WeakMap<Ring, number>());

function gapBetween(a: Territory, b: Territory): number {
  let gap = gaps(a).get(b.polygon);
  if (gap !== undefined) return gap;
  gap = Infinity;
  for (const [x, y] of shoreOf(a))
    for (const [u, v] of shoreOf(b)) gap = Math.min(gap, (x - u) ** 2 + (y - v) ** 2);
  gaps(a).set(b.polygon, gap);
  return gap;
}

/** The shortest crossings that join all parts. */
export function crossings([first = [], ...rest]: Territory[][]): Connection[] {
  const links: Connection[] = [];
  let apart = rest.flatMap((part) => part.map((to) => ({ part, to, from: to, gap: Infinity })));
  for (let joined = first; apart.length > 0;) {
    for (const shore of apart)
      for (const from of joined) {
        const gap = gapBetween(from, shore.to);
        if (gap < shore.gap) Object.assign(shore, { from, gap });
      }
    const { part, from, to } = apart.reduce((a, b) => (b.gap < a.gap ? b : a));
    links.push(linkBetween(from, to));
    apart = apart.filter((shore) => shore.part !== part);
    joined = part;
  }
  return links;
}
