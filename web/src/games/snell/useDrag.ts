import { type MouseEvent, type PointerEvent, useRef, useState } from 'react';
import type { Point } from './geometry';
import type { Composer, Held } from './useComposer';

/** A press that travels fewer pixels than this is a tap. */
const SLOP = 8;
/** The knob must be swung this many degrees to turn its piece. */
const SWING = 30;

type Grip = { start: Point; moved: boolean } & ({ source: Held } | { pivot: Point });

function centre(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Degrees clockwise from `from` to `to`, as seen from `pivot`, between -180 and 180. */
function swing(pivot: Point, from: Point, to: Point): number {
  const bearing = ({ x, y }: Point) => (Math.atan2(y - pivot.y, x - pivot.x) * 180) / Math.PI;
  return ((bearing(to) - bearing(from) + 540) % 360) - 180;
}

/**
 * Dragging, for the element that holds the whole table. Within it, `data-lift` marks what can be
 * carried, `data-square` where it can be dropped, and `data-knob` what turns the piece it sits on.
 */
export function useDrag(composer: Composer) {
  const grip = useRef<Grip | null>(null);
  const justDragged = useRef(false);
  const [carried, setCarried] = useState<(Point & { source: Held }) | null>(null);

  function onPointerDown({ target, button, isPrimary, clientX: x, clientY: y }: PointerEvent) {
    justDragged.current = false;
    if (button !== 0 || !isPrimary || !(target instanceof Element)) return;
    const pivot = target.closest('[data-knob]')?.parentElement;
    const source = target.closest<HTMLElement>('[data-lift]')?.dataset.lift;
    const press = { start: { x, y }, moved: false };
    if (pivot) grip.current = { ...press, pivot: centre(pivot) };
    else grip.current = source ? { ...press, source } : null;
  }

  function onPointerMove({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
    const held = grip.current;
    if (!held) return;
    if (!held.moved) {
      if (Math.hypot(x - held.start.x, y - held.start.y) < SLOP) return;
      held.moved = true;
      currentTarget.setPointerCapture(pointerId);
      if ('source' in held && held.source !== composer.held) composer.hold(held.source);
    }
    const { left, top } = currentTarget.getBoundingClientRect();
    if ('source' in held) setCarried({ source: held.source, x: x - left, y: y - top });
  }

  function onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
    const held = grip.current;
    release();
    if (!held?.moved) return;
    justDragged.current = true;
    if ('pivot' in held) {
      const degrees = swing(held.pivot, held.start, { x, y });
      if (Math.abs(degrees) >= SWING) composer.rotate(degrees > 0 ? 'cw' : 'ccw');
      return;
    }
    const under = document.elementsFromPoint(x, y).find((each) => each.matches('[data-square]'));
    const square = under?.getAttribute('data-square');
    if (square) composer.drop(held.source, square);
  }

  function release() {
    grip.current = null;
    setCarried(null);
  }

  /** The click that ends a drag is not a tap. A click made by a key has no `detail`. */
  function onClickCapture(event: MouseEvent) {
    if (justDragged.current && event.detail > 0) event.stopPropagation();
  }

  return {
    carried,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: release,
      onClickCapture,
    },
  };
}
