import { prefersReducedMotion } from '../../../ui';
import type { Flight, Lens, Point } from './types';

const FLIGHT_MS = 340;
/** The camera counts as resting once it has been still for this long. */
const REST_MS = 140;

/** Moves a lens and redraws it, at most once a frame. */
export class Pilot {
  readonly lens: Lens;
  readonly #afterDraw: (moving: boolean) => void;
  #frame = 0;
  #resting: ReturnType<typeof setTimeout> | undefined;
  #flight: { fly: Flight; start?: number; milliseconds: number } | null = null;

  constructor(lens: Lens, afterDraw: (moving: boolean) => void) {
    this.lens = lens;
    this.#afterDraw = afterDraw;
  }

  pan(dx: number, dy: number): void {
    this.#flight = null;
    this.lens.pan(dx, dy);
    this.#moved();
  }

  zoom(factor: number, at: Point): void {
    this.#flight = null;
    this.lens.zoom(factor, at);
    this.#moved();
  }

  /** Zooms over a moment rather than at once. */
  glide(factor: number, at: Point): void {
    let done = 0;
    this.fly((progress) => {
      this.lens.zoom(factor ** (progress - done), at);
      done = progress;
    });
  }

  fly(flight: Flight | null | undefined, milliseconds = FLIGHT_MS): void {
    if (!flight) return;
    if (prefersReducedMotion()) flight(1);
    else this.#flight = { fly: flight, milliseconds };
    this.redraw();
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #moved(): void {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      this.#resting = undefined;
      this.redraw();
    }, REST_MS);
    this.redraw();
  }

  #draw(): void {
    this.#frame = 0;
    if (this.#flight) {
      this.#flight.start ??= performance.now();
      const share = Math.min(
        1,
        (performance.now() - this.#flight.start) / this.#flight.milliseconds,
      );
      this.#flight.fly(1 - (1 - share) ** 3);
      if (share === 1) this.#flight = null;
      else this.redraw();
    }
    const moving = this.#flight !== null || this.#resting !== undefined;
    this.lens.draw(moving);
    this.#afterDraw(moving);
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#resting);
    this.lens.dispose();
  }
}
