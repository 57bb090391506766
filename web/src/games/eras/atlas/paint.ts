/** Paints a chart in canvas units. The flat map shows the result, and the globe wears it. */
import type { Chart, Shape } from './chart';
import { bow, type Box, stretches } from './geometry';
import { armsOf, regionWash } from './heraldry';
import { MAP_THEMES } from './mapThemes';
import type { PaintStyle } from './types';

type Context = CanvasRenderingContext2D;

const DAY = {
  ocean: '#9cc2c5',
  shallows: 'rgb(236 246 232 / 0.2)',
  grid: 'rgb(40 80 90 / 0.13)',
  parchment: '#e6d9b8',
  coast: 'rgb(74 62 40 / 0.55)',
  border: 'rgb(58 42 22 / 0.6)',
  regionBorder: '#3a2a16',
  route: '#27505e',
  fog: 'rgb(128 126 126 / 0.34)',
  dim: 'rgb(226 217 192 / 0.36)',
  space: '#1a2140',
};
const NIGHT: typeof DAY = {
  ocean: '#12293a',
  shallows: 'rgb(110 170 190 / 0.075)',
  grid: 'rgb(170 210 225 / 0.08)',
  parchment: '#3b3b35',
  coast: 'rgb(205 190 150 / 0.3)',
  border: 'rgb(12 10 6 / 0.7)',
  regionBorder: '#ecdcb0',
  route: '#9cc9d8',
  fog: 'rgb(14 18 26 / 0.36)',
  dim: 'rgb(28 32 36 / 0.38)',
  space: '#080b1a',
};

export function paletteOf(dark: boolean, theme = ''): typeof DAY {
  return { ...(dark ? NIGHT : DAY), ...MAP_THEMES[theme]?.[dark ? 1 : 0] };
}

/** How far beyond its canvas a map's backdrop is drawn, and over how much of that it fades. */
const MARGIN = 560;
const FADE = 160;
const TILE = 12;

/** All that is painted of a chart. */
export function sheetOf({ width, height, wrap }: Chart): Box {
  const margin = wrap ? 0 : MARGIN;
  return { left: -margin, top: -margin, right: width + margin, bottom: height + margin };
}

export interface Brush {
  context: Context;
  chart: Chart;
  style: PaintStyle;
  /** Canvas units to one pixel of the screen, so that lines keep their weight at any zoom. */
  pixel: number;
}

/** Sizes a canvas and aims its context at `area` of the chart. */
export function aim(canvas: HTMLCanvasElement, area: Box, density: number): Context | null {
  canvas.width = Math.max(1, Math.round((area.right - area.left) * density));
  canvas.height = Math.max(1, Math.round((area.bottom - area.top) * density));
  const context = canvas.getContext('2d');
  context?.setTransform(density, 0, 0, density, -area.left * density, -area.top * density);
  if (context) context.lineJoin = context.lineCap = 'round';
  return context;
}

function stroke({ context, pixel }: Brush, path: Path2D, colour: string, width: number, dash = 0) {
  context.strokeStyle = colour;
  context.lineWidth = width * pixel;
  context.setLineDash(dash ? [dash * pixel * 0.5, dash * pixel] : []);
  context.stroke(path);
}

function fill({ context }: Brush, path: Path2D, paint: string | CanvasPattern | CanvasGradient) {
  context.fillStyle = paint;
  context.fill(path);
}

/** The sea and the land out of play: all that does not change during a game. */
export function paintGround(brush: Brush): void {
  const { context, chart, style } = brush;
  const palette = paletteOf(style.dark, style.theme);
  const { left, top, right, bottom } = sheetOf(chart);
  context.fillStyle = palette.ocean;
  context.fillRect(left, top, right - left, bottom - top);
  stroke(brush, graticule(chart), palette.grid, 1);
  context.lineJoin = 'bevel';
  for (const width of [15, 7]) stroke(brush, chart.land, palette.shallows, width);
  context.lineJoin = 'round';
  stroke(brush, chart.land, palette.coast, 1.4);
  fill(brush, chart.land, palette.parchment);
  if (!chart.wrap) fadeEdges(brush);
}

function graticule(chart: Chart): Path2D {
  const { minLng, maxLng, minLat, maxLat } = chart.bounds;
  const { left, top, right, bottom } = sheetOf(chart);
  const step = [1, 2, 5, 10, 15].find((degrees) => (maxLng - minLng) / degrees <= 14) ?? 30;
  const path = new Path2D();
  for (let degrees = -360; degrees <= 360; degrees += step) {
    const x = ((degrees - minLng) / (maxLng - minLng)) * chart.width;
    const y = ((maxLat - degrees) / (maxLat - minLat)) * chart.height;
    if (x > left && x < right) path.addPath(new Path2D(`M${x} ${top}V${bottom}`));
    if (y > top && y < bottom) path.addPath(new Path2D(`M${left} ${y}H${right}`));
  }
  return path;
}

/** The backdrop thins out into whatever lies behind, so the sheet has no cut edge. */
function fadeEdges({ context, chart }: Brush): void {
  const { left, top, right, bottom } = sheetOf(chart);
  context.save();
  context.globalCompositeOperation = 'destination-in';
  for (const [x, y] of [
    [right, top],
    [left, bottom],
  ] as const) {
    const gradient = context.createLinearGradient(left, top, x, y);
    const share = FADE / (x - left + y - top);
    gradient.addColorStop(0, 'transparent');
    gradient.addColorStop(share, '#000');
    gradient.addColorStop(1 - share, '#000');
    gradient.addColorStop(1, 'transparent');
    context.fillStyle = gradient;
    context.fillRect(left, top, right - left, bottom - top);
  }
  context.restore();
}

function patternOf({ context, pixel, style }: Brush, owner: number): CanvasPattern | null {
  const tile = document.createElement('canvas');
  const size = Math.max(6, Math.round(TILE * pixel * context.getTransform().a));
  const pen = aim(tile, { left: 0, top: 0, right: TILE, bottom: TILE }, size / TILE);
  if (!pen) return null;
  pen.lineCap = 'butt';
  pen.strokeStyle = style.dark ? '#fff' : armsOf(owner).ink;
  pen.globalAlpha = style.dark ? 0.16 : 0.27;
  pen.lineWidth = 1.1;
  pen.stroke(new Path2D(armsOf(owner).pattern));
  const pattern = context.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / context.getTransform().a));
  return pattern;
}

/** The territories of the Earth or of the Moon, with their borders. */
export function paintTerritories(brush: Brush, onMoon: boolean): void {
  const { context, chart, style } = brush;
  const palette = paletteOf(style.dark, style.theme);
  const patterns = new Map<number, CanvasPattern | null>();
  const shapes = chart.shapes
    .map((shape, at) => ({ ...shape, ...style.looks[at] }))
    .filter((shape) => shape.onMoon === onMoon)
    .sort((a, b) => Number(b.sea) - Number(a.sea));

  for (const { path, sea, region, owner = null, fogged, emphasis } of shapes) {
    context.globalAlpha = sea ? 0.55 : 1;
    const wash = armsOf(owner).wash[style.dark ? 1 : 0];
    fill(brush, path, style.byRegion ? regionWash(region, style.dark) : wash);
    if (owner !== null && !style.byRegion) {
      if (!patterns.has(owner)) patterns.set(owner, patternOf(brush, owner));
      fill(brush, path, patterns.get(owner) ?? wash);
    }
    if (fogged && !style.byRegion) fill(brush, path, palette.fog);
    if (emphasis === 'dimmed') fill(brush, path, palette.dim);
    if (emphasis === 'selected' || emphasis === 'aimed') fill(brush, path, 'rgb(255 255 255 / .2)');
    context.globalAlpha = 1;
  }
  for (const { path, sea } of shapes) stroke(brush, path, palette.border, 0.9, sea ? 4 : 0);
  if (!onMoon) {
    stroke(brush, chart.regionBorders, palette.regionBorder, style.dark ? 1.7 : 2.2);
    fill(brush, chart.lakes, palette.ocean);
    stroke(brush, chart.lakes, palette.coast, 0.6);
  }
  for (const { path, emphasis } of shapes) {
    if (emphasis !== 'selected' && emphasis !== 'aimed') continue;
    stroke(brush, path, 'rgb(40 24 4 / 0.75)', 4.4);
    stroke(brush, path, emphasis === 'selected' ? '#ffe9a8' : '#fff', 2.2);
  }
}

/** Sea links as dotted routes. A land link needs no line: it is a border. */
export function paintRoutes(brush: Brush): void {
  const { chart, style } = brush;
  const routes = new Path2D();
  const ends = (link: { from: Shape; to: Shape }) =>
    stretches(link.from.centre, link.to.centre, chart.wrap);
  for (const [from, to] of chart.links.filter(({ kind }) => kind === 'sea').flatMap(ends)) {
    routes.moveTo(...from);
    routes.quadraticCurveTo(...bow(from, to), ...to);
  }
  stroke(brush, routes, paletteOf(style.dark, style.theme).route, 1.7, 5);
}

/** The Moon's near side, with a rim of night sky when it is an inset. */
export function paintMoon(brush: Brush, rim: number): void {
  const { chart, style } = brush;
  if (!chart.file.moon_inset) return;
  const { cx, cy, r } = chart.file.moon_inset;
  const disc = (radius: number) => {
    const path = new Path2D();
    path.arc(cx, cy, radius, 0, 2 * Math.PI);
    return path;
  };
  if (rim) {
    fill(brush, disc(r + rim), paletteOf(style.dark, style.theme).space);
    stroke(brush, disc(r + rim), '#dfb45f', 1.5);
  }
  fill(brush, disc(r + 1), armsOf(null).wash[style.dark ? 1 : 0]);
  paintTerritories(brush, true);
  fill(brush, disc(r), 'rgb(150 152 165 / 0.22)');

  // Craters on a sunflower's spiral: even, yet with no rows.
  for (let crater = 1; crater <= 34; crater++) {
    const [away, angle] = [r * 0.92 * Math.sqrt(crater / 34), crater * 2.4];
    const size = r * (0.018 + ((crater * 7) % 5) * 0.011);
    const path = new Path2D();
    path.arc(cx + away * Math.cos(angle), cy + away * Math.sin(angle), size, 0, 2 * Math.PI);
    fill(brush, path, 'rgb(0 0 0 / 0.11)');
    stroke(brush, path, 'rgb(255 255 255 / 0.18)', 0.8);
  }
}
