import { distance } from './geometry';
import type { Point } from './types';

/** A press that travels fewer pixels than this is a tap. */
const SLOP = 7;
const DOUBLE_TAP_MS = 320;
const DOUBLE_TAP_REACH = 30;
const PIXELS_A_LINE = 32;

export interface Gestures {
  pan(dx: number, dy: number): void;
  zoom(factor: number, at: Point): void;
  /** Only away from buttons, which have their own clicks. */
  tap(at: Point): void;
  doubleTap(at: Point): void;
}

/** Turns pointers and the wheel into gestures, until the returned function is called. */
export function listenForGestures(surface: HTMLElement, on: Gestures): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const pointers = new Map<number, Point>();
  let dragged = false;
  let lastTap: { at: Point; time: number } | null = null;

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, placeOf(event));
    dragged = pointers.size > 1;
  };

  const move = (event: PointerEvent) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = placeOf(event);
    if (!dragged && distance(from, to) < SLOP) return;
    dragged = true;
    pointers.set(event.pointerId, to);
    on.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other && distance(from, other) > 0) {
      const between: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      on.zoom(distance(to, other) / distance(from, other), between);
    }
  };

  const release = (event: PointerEvent) => pointers.delete(event.pointerId);

  const click = (event: MouseEvent) => {
    // A click made with the keyboard has no count, and follows no drag.
    if (dragged && event.detail > 0) return event.stopPropagation();
    if ((event.target as Element).closest('button')) return;
    const at = placeOf(event);
    const again =
      lastTap &&
      event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
      distance(at, lastTap.at) < DOUBLE_TAP_REACH;
    lastTap = again ? null : { at, time: event.timeStamp };
    if (again) on.doubleTap(at);
    else on.tap(at);
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    // A pinch on a trackpad arrives as a slow wheel with the control key.
    on.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), placeOf(event));
  };

  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('click', click, { ...options, capture: true });
  surface.addEventListener('wheel', wheel, options);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
  return () => listening.abort();
}
