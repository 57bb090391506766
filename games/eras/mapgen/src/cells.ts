/** Divides the plane among anchors, along borders that wander as rivers and ridges do. */
import Alea from "alea";
import { Delaunay } from "d3-delaunay";
import { createNoise2D } from "simplex-noise";
import { PIXEL, between, distance, edges, gridPoint, ordered, union, wound } from "./geometry.ts";
import type { Point, Ring, Shape } from "./geometry.ts";

export interface Anchor {
  owner: string;
  point: Point;
}

/** In pixels. Gentle enough that a bent line does not cross its neighbour. */
const WAVES = [
  { length: 90, height: 6 },
  { length: 32, height: 2.8 },
  { length: 11, height: 1 },
];
const STEP_PIXELS = 4;

// Alea is a CommonJS module whose types describe it as if it had a default export.
const random = (Alea as unknown as (seed: string) => () => number)("borders");
const [noiseX, noiseY] = [createNoise2D(random), createNoise2D(random)];

/** Moves a point by an amount that depends on its position alone. */
function displaced({ x, y }: Point): Point {
  const drift = (noise: typeof noiseX) =>
    WAVES.reduce(
      (sum, { length, height }) => sum + height * noise(x / PIXEL / length, y / PIXEL / length),
      0,
    );
  return gridPoint(x + drift(noiseX) * PIXEL, y + drift(noiseY) * PIXEL);
}

/** Bends a ring's edges. An edge that two rings share is bent alike in both. */
export function roughened(ring: Ring): Ring {
  return edges(ring).flatMap(([from, to]) => {
    const [first, last] = ordered(from, to);
    const steps = Math.max(1, Math.round(distance(from, to) / STEP_PIXELS));
    return Array.from({ length: steps }, (_, step) =>
      displaced(between(first, last, (first === from ? step : steps - step) / steps)),
    );
  });
}

/** Rounds a ring by cutting its corners again and again. */
export function smoothed(ring: Ring, passes = 4): Ring {
  if (passes === 0) return ring;
  const cut = edges(ring).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);
  return smoothed(cut, passes - 1);
}

/** Each owner's share of the plane, as far as `land` reaches. */
export function cells(anchors: Anchor[], land: Shape): Map<string, Shape> {
  const margin = 20 * PIXEL;
  const points = [...land.flat(), ...anchors.map(({ point }) => point)];
  const extreme = (pick: typeof Math.min, axis: "x" | "y") =>
    points.map((point) => point[axis]).reduce((a, b) => pick(a, b));
  const voronoi = Delaunay.from(anchors.map(({ point }) => [point.x, point.y])).voronoi([
    extreme(Math.min, "x") - margin,
    extreme(Math.min, "y") - margin,
    extreme(Math.max, "x") + margin,
    extreme(Math.max, "y") + margin,
  ]);
  const shares = new Map<string, Shape>();
  anchors.forEach(({ owner }, index) => {
    const corners = voronoi.cellPolygon(index).map(([x, y]) => gridPoint(x, y));
    shares.set(owner, [...(shares.get(owner) ?? []), roughened(wound(corners.slice(1), true))]);
  });
  return new Map([...shares].map(([owner, shape]) => [owner, union(shape)]));
}
