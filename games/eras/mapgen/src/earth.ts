/** Cuts the Earth's land and sea routes into pieces, each with a first owner. */
import { loadAreas, loadLakes } from "./atlas.ts";
import { cells, roughened, smoothed, type Anchor } from "./cells.ts";
import { area, between, canvasRing, contains, distance, edges } from "./geometry.ts";
import { intersect, polygons, project, subtract, union, wound, type Shape } from "./geometry.ts";
import { WILD, type Piece } from "./pieces.ts";
import { MapError, type Source, type TerritorySource } from "./source.ts";

/** In pixels: how far inside the canvas a framed map's play area ends, and its corners' size. */
const FRAME = { inset: 14, corner: 90 };

/** Land that the same owners compete for. */
interface Lot {
  owners: string[];
  land: Shape;
}

function findLots(source: Source, territories: TerritorySource[]): Lot[] {
  const areas = loadAreas(source);
  const unknown = [...(source.areas ?? []), ...territories.flatMap(({ areas }) => areas)].find(
    (listed) => !areas.some(({ code }) => code === listed),
  );
  if (unknown) throw new MapError(`the ${source.atlas} atlas has no area ${unknown}`);

  const everyone = territories.filter(({ anchors }) => anchors.length > 0).map(({ id }) => id);
  const lots = new Map<string, Lot>();
  for (const { code = "", shape } of areas) {
    const claimants = territories.filter(({ areas }) => areas.includes(code)).map(({ id }) => id);
    const open = source.areas?.includes(code) ?? true;
    const rivals = claimants.length > 0 ? claimants : open ? everyone : [WILD];
    const owners = rivals.length > 1 && source.wilds.length > 0 ? [...rivals, WILD] : rivals;
    const key = owners.join(" ");
    lots.set(key, { owners, land: [...(lots.get(key)?.land ?? []), ...shape] });
  }
  const lakes = loadLakes(source);
  return [...lots.values()].map((lot) => ({ ...lot, land: subtract(lot.land, lakes) }));
}

function frame(source: Source): Shape {
  const corners = edges(canvasRing(source, -FRAME.inset)).flatMap(([a, b]) => {
    const share = FRAME.corner / distance(a, b);
    return [a, between(a, b, share), between(a, b, 1 - share)];
  });
  return union([roughened(smoothed(corners, 2))]);
}

/**
 * A piece is settled if it holds one of its owner's anchors, or is the heart of a whole lot.
 * On a framed map the wilds' anchors may lie beyond the frame, so their pieces need none.
 */
function divide({ owners, land }: Lot, anchors: Anchor[], framed: boolean): Piece[] {
  if (land.length === 0) return [];
  const whole = owners.length === 1;
  const rivals = anchors.filter(({ owner }) => owners.includes(owner));
  const shares = whole ? undefined : cells(rivals, land);
  return owners.flatMap((owner) =>
    polygons(shares ? intersect(land, shares.get(owner) ?? []) : land).map((polygon, rank) => ({
      owner,
      polygon,
      settled:
        (owner === WILD ? whole || framed : whole && rank === 0) ||
        rivals.some((anchor) => anchor.owner === owner && contains(polygon[0], anchor.point)),
    })),
  );
}

export function earthPieces(source: Source, territories: TerritorySource[]): Piece[] {
  const anchors = [...territories, { id: WILD, anchors: source.wilds }].flatMap(({ id, anchors }) =>
    anchors.map((place) => ({ owner: id, point: project(source, place) })),
  );
  const lots = findLots(source, territories);
  const allLand = lots.flatMap(({ land }) => land);

  const inside = source.framed ? frame(source) : undefined;
  const playable = inside
    ? [
        ...lots.map((lot) => ({ ...lot, land: intersect(lot.land, inside) })),
        { owners: [WILD], land: subtract(allLand, inside) },
      ]
    : lots;

  const seaRoutes = territories.flatMap(({ id, waters }) => {
    if (!waters) return [];
    const corners = waters.map((place) => project(source, place));
    const [largest] = polygons(subtract([wound(smoothed(corners), true)], allLand));
    return largest ? [{ owner: id, polygon: largest, settled: true }] : [];
  });
  return [...playable.flatMap((lot) => divide(lot, anchors, source.framed)), ...seaRoutes].filter(
    ({ polygon }) => area(polygon[0]) > 0,
  );
}
