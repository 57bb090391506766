import type { Chart } from './chart';
import { type Box, boxAround, boxOf, clamp, holds, middleOf, mix } from './geometry';
import { aim, paintGround, paintMoon, paintRoutes, paintTerritories, sheetOf } from './paint';
import type { Flight, Lens, PaintStyle, Point } from './types';

const CLOSEST = 5;
/** Pixels kept between a revealed marker and the edge. */
const INSET = 30;
/** Pixels left round the whole map, and how much further it may be dragged, clear of any buttons. */
const BORDER = 14;
const LEEWAY = 60;
/** A first view is at least this close, unless the stage is filled: markers need the room. */
const READABLE = 0.46;
/** The longest side, in pixels, of the rough picture. */
const ROUGH_SIZE = 1800;
const MOON_RIM = 9;

interface Camera {
  /** The point of the canvas in the middle of the stage. */
  x: number;
  y: number;
  scale: number;
}

/**
 * The flat map. At rest it paints just what is in sight, sharply. While it moves it paints nothing:
 * the browser slides that picture over a rough one of the whole sheet, which a slow phone can do.
 */
export class FlatLens implements Lens {
  readonly hasEdges = true;
  readonly #chart: Chart;
  readonly #rough = document.createElement('canvas');
  readonly #ground = document.createElement('canvas');
  readonly #sharp = document.createElement('canvas');
  #width = 0;
  #height = 0;
  #camera: Camera;
  /** Whether the person has chosen a view, which a change of size then keeps. */
  #steered = false;
  #style: PaintStyle | undefined;
  /** What each canvas was last painted with. */
  #roughStyle: PaintStyle | undefined;
  #shown: { area: Box; ground: string; style: PaintStyle } | undefined;

  constructor(host: HTMLElement, chart: Chart) {
    this.#chart = chart;
    this.#camera = { x: chart.width / 2, y: chart.height / 2, scale: 1 };
    host.append(this.#rough, this.#ground, this.#sharp);
  }

  get scale(): number {
    return this.#camera.scale;
  }

  get #farthest(): number {
    const { width, height } = this.#chart;
    return Math.min((this.#width - 2 * BORDER) / width, (this.#height - 2 * BORDER) / height);
  }

  resize(width: number, height: number): void {
    [this.#width, this.#height] = [width, height];
    const filling = Math.max(width / this.#chart.width, height / this.#chart.height);
    const scale = this.#steered ? this.scale : Math.min(READABLE, filling);
    this.#camera = this.#within({ ...this.#camera, scale });
  }

  paint(style: PaintStyle): void {
    this.#style = style;
  }

  draw(moving: boolean): void {
    const style = this.#style;
    if (!style || !this.#width) return;
    if (moving && this.#roughStyle !== style && this.#shown) this.#paintRough(style);
    if (!moving || this.#shown?.style !== style) this.#paintSharp(style);
    this.#rough.hidden = !moving;
    this.#place(this.#rough, sheetOf(this.#chart));
    for (const canvas of [this.#ground, this.#sharp])
      if (this.#shown) this.#place(canvas, this.#shown.area);
  }

  #paintRough(style: PaintStyle): void {
    const sheet = sheetOf(this.#chart);
    const density = ROUGH_SIZE / Math.max(sheet.right - sheet.left, sheet.bottom - sheet.top);
    const context = aim(this.#rough, sheet, density);
    if (!context) return;
    const brush = { context, chart: this.#chart, style, pixel: 1 / density };
    paintGround(brush);
    paintTerritories(brush, false);
    paintMoon(brush, MOON_RIM);
    this.#roughStyle = style;
  }

  #paintSharp(style: PaintStyle): void {
    const [left, top] = this.unproject([0, 0]);
    const [right, bottom] = this.unproject([this.#width, this.#height]);
    const area = { left, top, right, bottom };
    const ground = [left, top, right, bottom, style.dark, style.theme].join();
    const density = this.scale * Math.min(2, devicePixelRatio);
    const brushOn = (canvas: HTMLCanvasElement) => {
      const context = aim(canvas, area, density);
      return context && { context, chart: this.#chart, style, pixel: 1 / this.scale };
    };
    const moved = ground !== this.#shown?.ground;
    const groundBrush = moved && brushOn(this.#ground);
    if (groundBrush) paintGround(groundBrush);
    const brush = (moved || style !== this.#shown?.style) && brushOn(this.#sharp);
    if (brush) {
      paintTerritories(brush, false);
      paintRoutes(brush);
      paintMoon(brush, MOON_RIM);
    }
    this.#shown = { area, ground, style };
  }

  #place(canvas: HTMLCanvasElement, area: Box): void {
    const [x, y] = this.project([area.left, area.top]);
    const scale = ((area.right - area.left) * this.scale) / canvas.width;
    canvas.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** The nearest camera that keeps the map on the stage. */
  #within({ x, y, scale: wanted }: Camera): Camera {
    const scale = clamp(wanted, this.#farthest, Math.max(CLOSEST, this.#farthest));
    const keep = (middle: number, size: number, room: number) => {
      const reach = Math.max(0, size / 2 - (room / 2 - LEEWAY) / scale);
      return clamp(middle, size / 2 - reach, size / 2 + reach);
    };
    return {
      x: keep(x, this.#chart.width, this.#width),
      y: keep(y, this.#chart.height, this.#height),
      scale,
    };
  }

  pan(dx: number, dy: number): void {
    const { x, y, scale } = this.#camera;
    this.#camera = this.#within({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  zoom(factor: number, at: Point): void {
    const held = this.unproject(at);
    this.#steered = true;
    this.#camera = this.#within({ ...this.#camera, scale: this.scale * factor });
    const [x, y] = this.project(held);
    this.pan(at[0] - x, at[1] - y);
  }

  showAll(): Flight {
    this.#steered = true;
    return this.#flight({ x: this.#chart.width / 2, y: this.#chart.height / 2, scale: 0 });
  }

  reveal(territories: readonly number[]): Flight | null {
    const points = territories.flatMap((at) => this.#chart.shapes[at] ?? []).map((s) => s.centre);
    const [width, height] = [this.#width - 2 * INSET, this.#height - 2 * INSET];
    // Between two territories something will happen, so they get the middle of the stage.
    const share = points.length > 1 ? 0.55 : 1;
    const safe = boxAround([this.#width / 2, this.#height / 2], width * share, height * share);
    safe.right = Math.min(safe.right, this.#width - LEEWAY);
    const whole = this.scale <= this.#farthest;
    if (whole || points.every((point) => holds(safe, this.project(point)))) return null;
    const box = boxOf(points);
    const [x, y] = middleOf(box);
    const fitting = Math.min(
      (width - LEEWAY) / (box.right - box.left),
      height / (box.bottom - box.top),
    );
    const scale = Math.min(this.scale, fitting);
    // No buttons lie along the top, so the view need not go beyond the map there.
    return this.#flight({ x, y: Math.max(y, (this.#height / 2 - BORDER) / scale), scale });
  }

  #flight(goal: Camera): Flight {
    const [from, to] = [this.#camera, this.#within(goal)];
    return (progress) => {
      this.#camera = this.#within({
        x: mix(from.x, to.x, progress),
        y: mix(from.y, to.y, progress),
        scale: mix(from.scale, to.scale, progress),
      });
    };
  }

  project(point: Point): Point {
    const { x, y, scale } = this.#camera;
    return [(point[0] - x) * scale + this.#width / 2, (point[1] - y) * scale + this.#height / 2];
  }

  unproject(pixel: Point): Point {
    const { x, y, scale } = this.#camera;
    return [(pixel[0] - this.#width / 2) / scale + x, (pixel[1] - this.#height / 2) / scale + y];
  }

  dispose(): void {
    for (const canvas of [this.#rough, this.#ground, this.#sharp]) canvas.remove();
  }
}
