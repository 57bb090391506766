/** Changes of shape. Neighbours share their borders point for point, and every change keeps them so. */
import { Clipper, FillRule } from 'clipper2-ts';
import polylabel from 'polylabel';
import { areaOf, boxOf, distance, holds, overlaps } from '../../../games/eras/atlas/geometry';
import { withoutTerritories } from './edits';
import {
  covers,
  encloses,
  extentOf,
  type MapFile,
  nearestOnSide,
  onGrid,
  outlinesOf,
  type Point,
  type Ring,
  ringsOf,
  same,
  sidesOf,
  type Territory,
  widened,
} from './rings';

/** Pieces smaller than this are the crumbs of a cut. */
const CRUMB = 1.5;
/** A point this near a side lies on it, but for the grid. */
const HAIR = 0.12;

type Paths = { x: number; y: number }[][];

function toPaths(outlines: Ring[], holes: Ring[] = []): Paths {
  const path = (ring: Ring, positive: boolean) =>
    (areaOf(ring) > 0 === positive ? ring : ring.toReversed()).map(([x, y]) => ({
      x: Math.round(x * 10),
      y: Math.round(y * 10),
    }));
  return [...outlines.map((ring) => path(ring, true)), ...holes.map((ring) => path(ring, false))];
}

const pathsOf = (territory: Territory) => toPaths(outlinesOf(territory), territory.holes);
const sizeOf = (paths: Paths) => paths.reduce((sum, path) => sum + Clipper.area(path), 0) / 100;
const subtract = (from: Paths, cut: Paths) => Clipper.difference(from, cut, FillRule.NonZero);

/** What was said of its shape on the globe no longer holds once it is redrawn. */
function reshaped(territory: Territory, polygon: Ring, islands: Ring[], holes: Ring[]): Territory {
  const next = {
    ...territory,
    polygon,
    islands: islands.length > 0 ? islands : undefined,
    holes: holes.length > 0 ? holes : undefined,
    geo_polygon: undefined,
    iso_codes: undefined,
    clip_bbox: undefined,
    geo_config: undefined,
  };
  return covers(next, next.center_point) ? next : recentred(next);
}

export function recentred(territory: Territory): Territory {
  const { polygon, holes = [] } = territory;
  const own = holes.filter((hole) => hole.some((point) => encloses(polygon, point)));
  const [x = 0, y = 0] = polylabel([polygon, ...own], 0.5);
  return { ...territory, center_point: onGrid([x, y]) };
}

/** Null if nothing is left of it. */
function withPaths(territory: Territory, paths: Paths): Territory | null {
  const rings = paths
    .map((path) => path.map(({ x, y }): Point => [x / 10, y / 10]))
    .map((ring) => ({ ring, area: areaOf(ring) }))
    .sort((a, b) => b.area - a.area);
  const [polygon, ...islands] = rings.filter(({ area }) => area > CRUMB).map(({ ring }) => ring);
  const holes = rings.filter(({ area }) => area < -CRUMB).map(({ ring }) => ring);
  return polygon ? reshaped(territory, polygon, islands, holes) : null;
}

/** Puts into a territory's sides those of the points that lie on them. */
function weld(territory: Territory, points: Point[]): Territory {
  const own = new Set(ringsOf(territory).flat().map(String));
  const area = widened(extentOf(territory), HAIR);
  const strays = points.filter((point) => holds(area, point) && !own.has(String(point)));
  let changed = false;
  const welded = (ring: Ring) =>
    sidesOf(ring).flatMap((side) => {
      const box = widened(boxOf(side), HAIR);
      const onSide = strays.filter(
        (point) => holds(box, point) && distance(nearestOnSide(side, point), point) < HAIR,
      );
      changed ||= onSide.length > 0;
      onSide.sort((a, b) => distance(a, side[0]) - distance(b, side[0]));
      return [side[0], ...onSide.filter((point, at) => !same(point, onSide[at - 1] ?? side[0]))];
    });
  const { polygon, islands, holes } = territory;
  const rings = {
    polygon: welded(polygon),
    islands: islands?.map(welded),
    holes: holes?.map(welded),
  };
  return changed ? { ...territory, ...rings } : territory;
}

export interface Fitting {
  /** Land that others hold goes to the new shape, rather than being left out of it. */
  takeOver: boolean;
  /** The sea is left out of it. */
  keepToLand: boolean;
}

/**
 * Gives what an outline encloses to a territory, which is added to the map if it is new. An outline
 * that lies wholly on others' land always takes it over. Null if it encloses nothing.
 */
export function claim(
  map: MapFile,
  territory: Territory,
  outline: Ring,
  { takeOver, keepToLand }: Fitting,
): MapFile | null {
  const isIt = ({ territory_id }: Territory) => territory_id === territory.territory_id;
  const area = widened(boxOf(outline), 1);
  const near = map.territories.filter((it) => !isIt(it) && overlaps(extentOf(it), area));
  const held = near.flatMap(pathsOf);
  let drawn: Paths = Clipper.union(toPaths([outline]), FillRule.NonZero);
  if (keepToLand && map.backdrop) {
    const coast = toPaths(map.backdrop.filter((ring) => overlaps(boxOf(ring), area)));
    const land = [...coast, ...near.filter(({ sea }) => !sea).flatMap(pathsOf)];
    drawn = Clipper.intersect(drawn, land, FillRule.NonZero);
  }
  const free = subtract(drawn, held);
  const takes = takeOver || sizeOf(free) < sizeOf(drawn) / 50;
  const gained = takes ? drawn : free;
  const isNew = !map.territories.some(isIt);
  const whole = isNew
    ? gained
    : Clipper.union([...gained, ...pathsOf(territory)], FillRule.NonZero);
  const shaped = sizeOf(gained) > CRUMB ? withPaths(territory, whole) : null;
  if (!shaped) return null;

  const cut = (other: Territory) => {
    const left = takes && subtract(pathsOf(other), gained);
    return left && sizeOf(pathsOf(other)) - sizeOf(left) > CRUMB ? withPaths(other, left) : other;
  };
  const remains = new Map(near.map((other) => [other, cut(other)]));
  const theirs = [...remains.values()].flatMap((other) => (other ? ringsOf(other).flat() : []));
  const own = weld(isNew ? recentred(shaped) : shaped, theirs);
  const territories = map.territories.map((other) => {
    const left = remains.get(other);
    return isIt(other) ? own : left ? weld(left, ringsOf(own).flat()) : other;
  });
  const swallowed = near.filter((other) => !remains.get(other)).map((it) => it.territory_id);
  return withoutTerritories(
    { ...map, territories: isNew ? [...territories, own] : territories },
    swallowed,
  );
}

/** Changes the rings that pass through a point. Null if a territory would be left with no shape. */
function atVertex(
  map: MapFile,
  vertex: Point,
  change: (ring: Ring) => Ring,
  only?: string,
): MapFile | null {
  const passes = (ring: Ring) => ring.some((point) => same(point, vertex));
  const changed = (ring: Ring) =>
    passes(ring)
      ? sidesOf(change(ring)).flatMap(([point, next]) => (same(point, next) ? [] : [point]))
      : [...ring];
  const isRing = (ring: Ring) => new Set(ring.map(String)).size >= 3;
  const territories = [];
  for (const territory of map.territories) {
    const concerned =
      (only ?? territory.territory_id) === territory.territory_id &&
      holds(extentOf(territory), vertex) &&
      ringsOf(territory).some(passes);
    if (!concerned) {
      territories.push(territory);
      continue;
    }
    const [polygon, ...islands] = outlinesOf(territory).map(changed).filter(isRing);
    if (!polygon) return null;
    const holes = (territory.holes ?? []).map(changed).filter(isRing);
    territories.push(reshaped(territory, polygon, islands, holes));
  }
  return { ...map, territories };
}

/** Moves it in every territory that shares it, or in one alone. */
export function moveVertex(map: MapFile, from: Point, to: Point, only?: string): MapFile | null {
  return atVertex(map, from, (ring) => ring.map((it) => (same(it, from) ? to : it)), only);
}

export function removeVertex(map: MapFile, vertex: Point): MapFile | null {
  return atVertex(map, vertex, (ring) => ring.filter((it) => !same(it, vertex)));
}

export function splitSide(map: MapFile, [a, b]: [Point, Point], at: Point): MapFile | null {
  const isIt = (from: Point, to: Point) =>
    (same(from, a) && same(to, b)) || (same(from, b) && same(to, a));
  const split = (ring: Ring) =>
    sidesOf(ring).flatMap(([from, to]) => (isIt(from, to) ? [from, at] : [from]));
  return atVertex(map, a, split);
}
