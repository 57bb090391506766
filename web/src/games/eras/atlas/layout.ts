/** Where markers and names go on the screen, so that none covers another. */
import { type Box, boxAround, distance, overlaps } from './geometry';
import type { Point } from './types';

const SPREAD_PASSES = 14;

/** Pushes points that are closer than `gap` apart, each as little as it can. */
export function spread(points: readonly (Point | null)[], gap: number): (Point | null)[] {
  const moved = points.map((point): [number, number] | null => point && [...point]);
  const shown = moved.filter((point) => point !== null);
  for (let pass = 0, crowded = true; crowded && pass < SPREAD_PASSES; pass++) {
    crowded = false;
    shown.forEach((a, index) => {
      for (const b of shown.slice(index + 1)) {
        const [dx, dy] = [b[0] - a[0] || 0.01, b[1] - a[1]];
        if (Math.abs(dx) >= gap || Math.abs(dy) >= gap) continue;
        const apart = Math.hypot(dx, dy);
        if (apart >= gap - 0.5) continue;
        const push = (gap - apart) / apart / 2;
        a[0] -= dx * push;
        a[1] -= dy * push;
        b[0] += dx * push;
        b[1] += dy * push;
        crowded = true;
      }
    });
  }
  return moved;
}

export interface Tag {
  /** The places it may stand, best first. */
  places: readonly Point[];
  width: number;
  height: number;
  /** Shown even where there is no room. */
  needed?: boolean;
}

/** Gives each tag the first of its places that is free, or null. Needed tags choose first. */
export function placeTags(tags: readonly Tag[], obstacles: readonly Box[]): (Point | null)[] {
  const taken = [...obstacles];
  const placed = new Map<Tag, Point>();
  for (const tag of tags.toSorted((a, b) => Number(!a.needed) - Number(!b.needed))) {
    const boxAt = (place: Point) => boxAround(place, tag.width, tag.height);
    const free = tag.places.find((at) => !taken.some((other) => overlaps(boxAt(at), other)));
    const place = free ?? (tag.needed ? tag.places[0] : undefined);
    if (!place) continue;
    taken.push(boxAt(place));
    placed.set(tag, place);
  }
  return tags.map((tag) => placed.get(tag) ?? null);
}

/** The point that lies most nearly in a direction from another, for the arrow keys. */
export function nextToward(points: readonly Point[], from: number, [dx, dy]: Point): number {
  const [x, y] = points[from] ?? [0, 0];
  const costs = points.map(([toX, toY]) => {
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy - (toY - y) * dx);
    return ahead > 0 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}

/** Leaves out each place that is too near one that comes before it in `order`. */
export function thinOut(
  places: readonly (Point | null)[],
  order: readonly number[],
  room: number,
): (Point | null)[] {
  const kept = new Map<number, Point>();
  for (const index of order) {
    const at = places[index];
    if (at && [...kept.values()].every((other) => distance(at, other) >= room)) kept.set(index, at);
  }
  return places.map((_, index) => kept.get(index) ?? null);
}
