/** Real coastlines, as the backdrop of a canvas. */
import { WHOLE_WORLD } from '../../games/eras/atlas/chart';
import { landOf, loadEarth, ringsOn } from '../../games/eras/atlas/earth';
import { areaOf, distance } from '../../games/eras/atlas/geometry';
import type { Bounds, MapFile } from '../../games/eras/types.gen';
import { onGrid, type Point, type Ring } from './editor/rings';

export type Sheet = Pick<MapFile, 'canvas_width' | 'canvas_height' | 'projection_bounds'>;

/** In units of the canvas: how far the board shows land beyond it, and the detail kept within and beyond. */
const MARGIN = 560;
const [FINE, COARSE] = [2, 7];
const SMALLEST_ISLAND = 4;
const SIDE = 1200;

/** A canvas on which shapes are true at the middle latitude. */
export function sheetFor(bounds: Bounds): Sheet {
  const { minLng, maxLng, minLat, maxLat } = bounds;
  const across = (maxLng - minLng) * Math.max(0.3, Math.cos(((minLat + maxLat) * Math.PI) / 360));
  const scale = SIDE / Math.max(across, maxLat - minLat);
  return {
    canvas_width: Math.round(across * scale),
    canvas_height: Math.round((maxLat - minLat) * scale),
    projection_bounds: bounds,
  };
}

export async function coastsOf(sheet: Sheet): Promise<{ backdrop: Ring[]; lakes: Ring[] }> {
  const { canvas_width: width, canvas_height: height, projection_bounds = WHOLE_WORLD } = sheet;
  const { minLng, maxLng, minLat, maxLat } = projection_bounds;
  const [across, down] = [width / (maxLng - minLng), height / (maxLat - minLat)];
  const margin = maxLng - minLng >= 359 ? 0 : MARGIN;
  const [sideways, upward] = [margin / across, margin / down];
  const cut = [minLng - sideways, minLat - upward, maxLng + sideways, maxLat + upward] as const;
  const thinned = (ring: Point[]) => {
    const kept: Ring = [];
    for (const [lng, lat] of ring) {
      const [x, y] = onGrid([(lng - minLng) * across, (maxLat - lat) * down]);
      const step = x >= 0 && y >= 0 && x <= width && y <= height ? FINE : COARSE;
      if (distance(kept.at(-1) ?? [Infinity, 0], [x, y]) >= step) kept.push([x, y]);
    }
    return kept;
  };
  const rings = ringsOn(landOf(await loadEarth()), (minLng + maxLng) / 2, cut).map(thinned);
  return {
    backdrop: rings.filter((ring) => areaOf(ring) > SMALLEST_ISLAND),
    lakes: rings.filter((ring) => areaOf(ring) < -SMALLEST_ISLAND * 10),
  };
}
