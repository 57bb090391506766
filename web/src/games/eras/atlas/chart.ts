/** A map file made ready to draw: its paths and borders, worked out once. */
import { areaOf, type Box, boxOf, distance, holds, middleOf, sidesOf } from './geometry';
import type { Bounds, LinkKind, MapFile, Point, Ring } from './types';

export const WHOLE_WORLD: Bounds = { minLng: -180, maxLng: 180, minLat: -90, maxLat: 90 };

export interface Shape {
  path: Path2D;
  box: Box;
  centre: Point;
  region: number;
  onMoon: boolean;
  sea: boolean;
}

export interface Chart {
  file: MapFile;
  width: number;
  height: number;
  bounds: Bounds;
  /** The width after which the edges meet, on a map of the whole world. */
  wrap: number | null;
  shapes: Shape[];
  links: { from: Shape; to: Shape; kind: LinkKind }[];
  /** Where each region's name stands. */
  captions: { at: Point; onMoon: boolean }[];
  regionBorders: Path2D;
  /** All the Earth's land, in play or not. */
  land: Path2D;
  lakes: Path2D;
}

const charts = new WeakMap<MapFile, Chart>();

export function chartOf(file: MapFile): Chart {
  const chart = charts.get(file) ?? prepare(file);
  charts.set(file, chart);
  return chart;
}

const ringsOf = ({ polygon, islands = [] }: MapFile['territories'][number]) => [
  polygon,
  ...islands,
];

function pathOf(rings: readonly Ring[], holes: readonly Ring[] = []): Path2D {
  const path = new Path2D();
  for (const [at, ring] of [...rings, ...holes].entries()) {
    // Rings wound alike do not cancel each other where they overlap; a hole is wound the other way.
    const isHole = at >= rings.length;
    (areaOf(ring) < 0 !== isHole ? ring.toReversed() : ring).forEach(([x, y], index) =>
      index ? path.lineTo(x, y) : path.moveTo(x, y),
    );
    path.closePath();
  }
  return path;
}

function prepare(file: MapFile): Chart {
  const { canvas_width: width = 1200, canvas_height: height = 700 } = file;
  const bounds = file.projection_bounds ?? WHOLE_WORLD;
  const shapes = file.territories.map((territory): Shape => ({
    path: pathOf(ringsOf(territory), territory.holes),
    box: boxOf(ringsOf(territory).flat()),
    centre: territory.center_point,
    region: file.regions.findIndex(({ region_id }) => region_id === territory.region_id),
    onMoon: territory.globe_id === 'moon' && file.moon_inset !== undefined,
    sea: territory.sea ?? false,
  }));
  const byId = new Map(file.territories.map(({ territory_id }, at) => [territory_id, shapes[at]]));
  const links = file.connections.flatMap((link) => {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    return from && to ? [{ from, to, kind: link.type ?? 'land' }] : [];
  });
  const dry = file.territories.filter((_, at) => !shapes[at]?.sea && !shapes[at]?.onMoon);
  return {
    file,
    width,
    height,
    bounds,
    wrap: bounds.maxLng - bounds.minLng >= 359 ? width : null,
    shapes,
    links,
    captions: placeCaptions(file, shapes, { left: 0, top: 0, right: width, bottom: height }),
    regionBorders: regionBorders(file),
    land: pathOf(
      [...(file.backdrop ?? []), ...dry.flatMap(ringsOf)],
      dry.flatMap(({ holes = [] }) => holes),
    ),
    lakes: pathOf(file.lakes ?? []),
  };
}

/** The sides that territories of two regions share. */
function regionBorders(file: MapFile): Path2D {
  const path = new Path2D();
  const regionAlong = new Map<string, string>();
  for (const territory of file.territories) {
    let reached: Point | undefined;
    for (const [from, to] of [...ringsOf(territory), ...(territory.holes ?? [])].flatMap(sidesOf)) {
      const side = [String(from), String(to)].sort().join();
      const other = regionAlong.get(side) ?? territory.region_id;
      regionAlong.set(side, territory.region_id);
      if (other === territory.region_id) continue;
      if (reached !== from) path.moveTo(...from);
      path.lineTo(...to);
      reached = to;
    }
  }
  return path;
}

let probe: CanvasRenderingContext2D | null = null;

/** The territory at a point of the canvas. */
export function territoryAt(shapes: readonly Shape[], point: Point): number | null {
  probe ??= document.createElement('canvas').getContext('2d');
  const found = shapes.findLastIndex(
    ({ box, path }) => holds(box, point) && probe?.isPointInPath(path, ...point),
  );
  return found < 0 ? null : found;
}

const CAPTION_STEP = 16;
/** Places tried times territories, for all regions together. A large map gets longer steps. */
const CAPTION_WORK = 600_000;
const CAPTION_HALF_WIDTH = 62;

/** Each name goes near its region, clear of markers and other names, off the land in play if it can. */
function placeCaptions(file: MapFile, shapes: Shape[], sheet: Box): Chart['captions'] {
  const taken = shapes.map(({ centre }) => centre);
  return file.regions.map((_, region) => {
    const own = shapes.filter((shape) => shape.region === region);
    const area = boxOf(own.map(({ centre }) => centre));
    const middle = middleOf(area);
    const inset = own[0]?.onMoon && file.moon_inset;
    if (inset) return { at: [inset.cx, inset.cy - inset.r - 16], onMoon: true };

    const cost = (at: Point) => {
      const span = [-1, 0, 1].map((side): Point => [at[0] + side * CAPTION_HALF_WIDTH, at[1]]);
      if (!span.every((point) => holds(sheet, point)) || !holds(sheet, [at[0], at[1] - 20]))
        return Infinity;
      const room = Math.min(...span.flatMap((point) => taken.map((to) => distance(point, to))));
      const ground = span.map((point) => shapes[territoryAt(shapes, point) ?? -1]?.region);
      const nearest = shapes.reduce((a, b) =>
        distance(at, a.centre) <= distance(at, b.centre) ? a : b,
      );
      return (
        distance(at, nearest.centre) +
        distance(at, middle) / 3 +
        (nearest.region === region ? 0 : 200) +
        Math.max(0, 46 - room) * 10 +
        ground.reduce<number>(
          (sum, on) => sum + (on === undefined ? 0 : on === region ? 30 : 90),
          0,
        )
      );
    };
    const room = (area.right - area.left + 288) * (area.bottom - area.top + 224);
    const work = (room / 1.5) * file.regions.length * shapes.length;
    const step = Math.max(CAPTION_STEP, Math.sqrt(work / CAPTION_WORK));
    let best = { at: middle, cost: Infinity };
    for (let x = area.left - 144; x <= area.right + 144; x += step * 1.5)
      for (let y = area.top - 112; y <= area.bottom + 112; y += step) {
        const price = cost([x, y]);
        if (price < best.cost) best = { at: [x, y], cost: price };
      }
    taken.push(best.at);
    return { at: best.at, onMoon: false };
  });
}
