import { type Box, clamp, middleOf } from '../../../games/eras/atlas/geometry';
import { Store } from '../../../ui/store';
import type { Point } from './rings';

const CLOSEST = 40;
/** Pixels kept clear round what is shown, for the tools that lie over the canvas. */
const INSET = 56;

export interface View {
  /** The point of the canvas in the middle of the stage. */
  x: number;
  y: number;
  /** Pixels to a unit of the canvas. */
  scale: number;
  width: number;
  height: number;
}

export const toPixel = (view: View, [x, y]: readonly [number, number]): Point => [
  (x - view.x) * view.scale + view.width / 2,
  (y - view.y) * view.scale + view.height / 2,
];

export const toCanvas = (view: View, [x, y]: Point): Point => [
  (x - view.width / 2) / view.scale + view.x,
  (y - view.height / 2) / view.scale + view.y,
];

export const inSight = (view: View, [x, y]: Point, margin = 0): boolean =>
  x >= margin && y >= margin && x <= view.width - margin && y <= view.height - margin;

/** Which part of the canvas the stage shows. */
export class Camera extends Store<View> {
  readonly #sheet: Box;
  /** Until the person chooses a view, the whole sheet is kept in sight. */
  #steered = false;

  constructor(width: number, height: number) {
    super({ x: width / 2, y: height / 2, scale: 1, width: 0, height: 0 });
    this.#sheet = { left: 0, top: 0, right: width, bottom: height };
  }

  #fitting({ left, top, right, bottom }: Box): number {
    const { width, height } = this.get();
    const inset = Math.min(INSET, width / 30, height / 10);
    return Math.min((width - 2 * inset) / (right - left), (height - 2 * inset) / (bottom - top));
  }

  #aim(x: number, y: number, scale: number): void {
    const { right, bottom } = this.#sheet;
    this.#steered = true;
    this.set({ ...this.get(), x: clamp(x, 0, right), y: clamp(y, 0, bottom), scale });
  }

  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    this.set({ ...this.get(), width, height });
    if (!this.#steered) this.showAll();
  }

  showAll(): void {
    this.#aim(...middleOf(this.#sheet), this.#fitting(this.#sheet));
    this.#steered = false;
  }

  /** Brings an area to the middle, large enough to work on. */
  show(box: Box): void {
    const scale = clamp(this.#fitting(box) / 2, this.#fitting(this.#sheet), CLOSEST / 4);
    this.#aim(...middleOf(box), scale);
  }

  /** Pans just far enough for a point to be in sight. */
  follow(point: Point): void {
    const view = this.get();
    const [x, y] = toPixel(view, point);
    const margin = Math.min(INSET, view.height / 4);
    if (inSight(view, [x, y], margin)) return;
    this.pan(clamp(x, margin, view.width - margin) - x, clamp(y, margin, view.height - margin) - y);
  }

  pan(dx: number, dy: number): void {
    const { x, y, scale } = this.get();
    this.#aim(x - dx / scale, y - dy / scale, scale);
  }

  zoom(factor: number, about?: Point): void {
    const view = this.get();
    const [x, y] = about ? toCanvas(view, about) : [view.x, view.y];
    const scale = clamp(view.scale * factor, this.#fitting(this.#sheet) / 1.5, CLOSEST);
    const share = view.scale / scale;
    this.#aim(x + (view.x - x) * share, y + (view.y - y) * share, scale);
  }
}
