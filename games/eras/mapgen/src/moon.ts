/** The Moon's near side, drawn as a disc set into the canvas. */
import { geoOrthographic, type GeoProjection } from "d3-geo";
import { cells } from "./cells.ts";
import { PIXEL, gridPoint, intersect, polygons, type Ring } from "./geometry.ts";
import type { Piece } from "./pieces.ts";
import { MapError, type LngLat, type Source, type TerritorySource } from "./source.ts";

/** The id of the region that lies on the Moon, and of its globe. */
export const MOON = "moon";

const RIM_POINTS = 180;
/** The disc stops just short of the limb, where the projection has no inverse. */
const SPHERE_OVER_DISC = 1.005;

function inset({ moon_inset }: Source) {
  if (!moon_inset) throw new MapError(`the region ${MOON} needs a moon_inset`);
  return { x: moon_inset.cx * PIXEL, y: moon_inset.cy * PIXEL, radius: moon_inset.r * PIXEL };
}

function projection(source: Source): GeoProjection {
  const { x, y, radius } = inset(source);
  return geoOrthographic()
    .translate([x, y])
    .scale(radius * SPHERE_OVER_DISC);
}

export function moonPieces(source: Source, territories: TerritorySource[]): Piece[] {
  if (territories.length === 0) return [];
  const { x, y, radius } = inset(source);
  const disc = Array.from({ length: RIM_POINTS }, (_, step) => {
    const angle = (2 * Math.PI * step) / RIM_POINTS;
    return gridPoint(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  });
  const toCanvas = projection(source);
  const anchors = territories.flatMap(({ id, anchors }) =>
    anchors.map((place) => ({ owner: id, point: gridPoint(...(toCanvas(place) ?? [x, y])) })),
  );
  return [...cells(anchors, [disc])].flatMap(([owner, cell]) =>
    polygons(intersect([disc], cell)).map((polygon, rank) => ({
      owner,
      polygon,
      settled: rank === 0,
    })),
  );
}

/** A ring of the disc in the Moon's own longitude and latitude. */
export function lunarRing(source: Source, ring: Ring): LngLat[] {
  const toCanvas = projection(source);
  const tenth = (degrees: number) => Math.round(degrees * 10) / 10;
  return ring.map(({ x, y }) => {
    const [lng, lat] = toCanvas.invert?.([x, y]) ?? [0, 0];
    return [tenth(lng), tenth(lat)];
  });
}
