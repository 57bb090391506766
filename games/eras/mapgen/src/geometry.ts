/**
 * Plane geometry on a grid of tenths of a canvas pixel. Whole numbers keep clipping exact, so
 * neighbours share their borders point for point.
 */
import {
  Clipper,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  PointInPolygonResult,
  PolyTree64,
  type PolyPathBase,
  type PolyPath64,
} from "clipper2-ts";
import polylabel from "polylabel";
import type { LngLat, Source } from "./source.ts";

/** Grid units in one canvas pixel. */
export const PIXEL = 10;

export interface Point {
  x: number;
  y: number;
}
export type Ring = Point[];
/** Any set of outer rings, with holes wound the other way. */
export type Shape = Ring[];
/** One connected shape. */
export type Polygon = [outer: Ring, ...holes: Ring[]];

export const union = (shape: Shape): Shape => Clipper.union(shape, FillRule.NonZero);
export const intersect = (a: Shape, b: Shape): Shape => Clipper.intersect(a, b, FillRule.NonZero);
export const subtract = (a: Shape, b: Shape): Shape => Clipper.difference(a, b, FillRule.NonZero);

/** In square pixels. */
export const area = (ring: Ring): number => Math.abs(Clipper.area(ring)) / PIXEL ** 2;

/** In pixels. */
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) / PIXEL;

export const gridPoint = (x: number, y: number): Point => ({ x: Math.round(x), y: Math.round(y) });

export const between = (a: Point, b: Point, share: number): Point =>
  gridPoint(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);

export const contains = (ring: Ring, point: Point): boolean =>
  Clipper.pointInPolygon(point, ring) === PointInPolygonResult.IsInside;

export const wound = (ring: Ring, outer: boolean): Ring =>
  Clipper.isPositive(ring) === outer ? ring : ring.toReversed();

export const edges = (ring: Ring): [Point, Point][] =>
  ring.map((point, index) => [point, ring[index + 1] ?? ring[0] ?? point]);

/** Puts an edge's ends in one order, whichever neighbour it is seen from. */
export const ordered = (a: Point, b: Point): [Point, Point] =>
  (a.x - b.x || a.y - b.y) < 0 ? [a, b] : [b, a];

/** Splits a shape into its connected parts, largest first. */
export function polygons(shape: Shape): Polygon[] {
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Union, shape, null, tree, FillRule.NonZero);
  const children = (node: PolyPathBase) =>
    Array.from({ length: node.count }, (_, index) => (node as PolyPath64).child(index));
  const within = (node: PolyPathBase): Polygon[] =>
    children(node).flatMap((outer) => [
      [outer.polygon ?? [], ...children(outer).map((hole) => hole.polygon ?? [])],
      ...children(outer).flatMap(within),
    ]);
  return within(tree).sort((a, b) => area(b[0]) - area(a[0]));
}

/** The point of a polygon that lies furthest from its edge. */
export function roomiestPoint(polygon: Polygon): Point & { room: number } {
  const rings = polygon.map((ring) => ring.map(({ x, y }): [number, number] => [x, y]));
  const found = polylabel(rings, PIXEL / 2);
  return { ...gridPoint(found[0], found[1]), room: found.distance };
}

function centroid(ring: Ring): Point {
  const moment = (axis: "x" | "y") =>
    edges(ring).reduce((sum, [a, b]) => sum + (a[axis] + b[axis]) * (a.x * b.y - b.x * a.y), 0);
  const weight = 6 * Clipper.area(ring);
  return gridPoint(moment("x") / weight, moment("y") / weight);
}

/** The point nearest to a polygon's middle that has almost as much room as any. */
export function markerPoint(polygon: Polygon): Point {
  const roomiest = roomiestPoint(polygon);
  const core = Clipper.inflatePaths(
    polygon,
    -0.75 * roomiest.room,
    JoinType.Round,
    EndType.Polygon,
  );
  const middle = centroid(polygon[0]);
  if (core.filter((ring) => contains(ring, middle)).length % 2 === 1) return middle;
  return core
    .flat()
    .reduce<Point>((a, b) => (distance(b, middle) < distance(a, middle) ? b : a), roomiest);
}

/** The canvas, grown on every side by `margin` pixels. */
export function canvasRing({ canvas }: Source, margin: number): Ring {
  const near = -margin * PIXEL;
  const [right, bottom] = [canvas.width * PIXEL - near, canvas.height * PIXEL - near];
  return [
    gridPoint(near, near),
    gridPoint(right, near),
    gridPoint(right, bottom),
    gridPoint(near, bottom),
  ];
}

/** The linear mapping that the map format prescribes. */
export function project({ bounds, canvas }: Source, [lng, lat]: LngLat): Point {
  return gridPoint(
    ((lng - bounds.minLng) / (bounds.maxLng - bounds.minLng)) * canvas.width * PIXEL,
    ((bounds.maxLat - lat) / (bounds.maxLat - bounds.minLat)) * canvas.height * PIXEL,
  );
}
