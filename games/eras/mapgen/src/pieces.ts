/** Connected pieces of land: which of them touch, and who ends up with each. */
import KDBush from "kdbush";
import { PIXEL, area, distance, edges, ordered } from "./geometry.ts";
import type { Point, Polygon, Ring } from "./geometry.ts";

/** The owner of land that is out of play. No territory can have this id. */
export const WILD = "(wild)";

export interface Piece {
  owner: string;
  polygon: Polygon;
  /** The owner is final. Other pieces are strays, which a neighbour may take. */
  settled: boolean;
}

/** For each piece, how many pixels of border it shares with each other piece. */
export type Contacts = Map<Piece, Map<Piece, number>>;

/** Two cuts, each rounded to the grid, move a point at most this far off its line. */
const ROUNDING = 1.45;
/** An island further than this many pixels from the rest of its territory is out of play. */
const ISLAND_REACH = 30;

/**
 * Where three pieces meet, one may run straight past the corner of the other two. Adding that
 * corner to its edge makes every shared border the same points on both sides.
 */
export function stitched(pieces: Piece[]): Piece[] {
  const everyPoint = pieces.flatMap(({ polygon }) => polygon.flat());
  const points = [...new Map(everyPoint.map((point) => [`${point.x} ${point.y}`, point])).values()];
  const index = new KDBush(points.length);
  for (const { x, y } of points) index.add(x, y);
  index.finish();

  const pointsOn = (a: Point, b: Point): Point[] => {
    const length = distance(a, b) * PIXEL;
    const along = (p: Point) => ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / length;
    const across = (p: Point) => ((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x)) / length;
    return index
      .within((a.x + b.x) / 2, (a.y + b.y) / 2, length / 2)
      .flatMap((found) => points[found] ?? [])
      .filter((p) => Math.abs(across(p)) <= ROUNDING && distance(p, a) > 0 && distance(p, b) > 0)
      .sort((p, q) => along(p) - along(q));
  };
  const stitch = (ring: Ring) => edges(ring).flatMap(([a, b]) => [a, ...pointsOn(a, b)]);
  return pieces.map((piece) => ({ ...piece, polygon: piece.polygon.map(stitch) as Polygon }));
}

/** Finds the borders between stitched pieces. */
export function findContacts(pieces: Piece[]): Contacts {
  const contacts: Contacts = new Map(pieces.map((piece) => [piece, new Map()]));
  const extend = (from: Piece, to: Piece, length: number) =>
    contacts.get(from)?.set(to, (contacts.get(from)?.get(to) ?? 0) + length);
  const firstSeenOn = new Map<string, Piece>();
  for (const piece of pieces) {
    for (const edge of piece.polygon.flatMap(edges)) {
      const [a, b] = ordered(...edge);
      const key = `${a.x} ${a.y} ${b.x} ${b.y}`;
      const other = firstSeenOn.get(key);
      if (!other) firstSeenOn.set(key, piece);
      else if (other !== piece) {
        extend(piece, other, distance(a, b));
        extend(other, piece, distance(a, b));
      }
    }
  }
  return contacts;
}

/** The owner whose settled land shares the most border with a piece. */
function closestNeighbour(piece: Piece, contacts: Contacts): string | undefined {
  const shared = new Map<string, number>();
  for (const [other, length] of contacts.get(piece) ?? []) {
    if (other.settled) shared.set(other.owner, (shared.get(other.owner) ?? 0) + length);
  }
  return [...shared].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/**
 * Gives each stray to the neighbour it shares most border with, so that a cell reaching over a
 * strait makes no false link. A whole island goes to the owner of its largest part.
 */
export function settleStrays(contacts: Contacts): void {
  const pieces = [...contacts.keys()].sort((a, b) => area(b.polygon[0]) - area(a.polygon[0]));
  const nearHome = ({ owner, polygon: [coast] }: Piece) =>
    pieces.some(
      (home) =>
        home.settled &&
        home.owner === owner &&
        coast.some((a) => home.polygon[0].some((b) => distance(a, b) < ISLAND_REACH)),
    );
  for (;;) {
    const strays = pieces.filter(({ settled }) => !settled);
    const stray = strays.find((piece) => closestNeighbour(piece, contacts)) ?? strays[0];
    if (!stray) return;
    stray.owner =
      closestNeighbour(stray, contacts) ??
      (stray.owner !== WILD && nearHome(stray) ? stray.owner : WILD);
    stray.settled = true;
  }
}
