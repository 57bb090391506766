import { distance } from '../../../games/eras/atlas/geometry';
import { toCanvas } from './Camera';
import type { Editor } from './Editor';
import { halfway, type Point } from './rings';
import { type Aim, type Drag, grab, handleAt, hover, tap } from './tools';

/** In pixels: how far a tap may travel, and how far it reaches for a handle or a border. */
const MOUSE = { slop: 5, reach: 10 };
const FINGER = { slop: 9, reach: 20 };
const PIXELS_A_LINE = 32;

/**
 * Works the tools by mouse, pen and touch, until the returned function is called. Two fingers, the
 * other mouse buttons and a held space bar pan with any tool.
 */
export function listenToPointers(surface: HTMLElement, editor: Editor): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const { camera } = editor;
  const pointers = new Map<number, Point>();
  let gesture: { kind: 'press'; aim: Aim } | { kind: 'drag'; drag: Drag } | { kind: 'pan' } | null =
    null;
  let spaceHeld = false;

  const feel = (event: MouseEvent) =>
    'pointerType' in event && event.pointerType === 'touch' ? FINGER : MOUSE;
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const aimOf = (event: MouseEvent): Aim => ({
    at: toCanvas(camera.get(), pixelOf(event)),
    reach: feel(event).reach / camera.get().scale,
    loose: event.altKey,
  });

  const press = (event: PointerEvent) => {
    if (event.isPrimary) pointers.clear();
    surface.setPointerCapture(event.pointerId);
    surface.focus({ preventScroll: true });
    pointers.set(event.pointerId, pixelOf(event));
    if (gesture?.kind === 'drag') gesture.drag.cancel();
    const pans = pointers.size > 1 || event.button !== 0 || spaceHeld;
    gesture = pans ? { kind: 'pan' } : { kind: 'press', aim: aimOf(event) };
  };

  const move = (event: PointerEvent) => {
    const [from, to, aim] = [pointers.get(event.pointerId), pixelOf(event), aimOf(event)];
    if (!from || !gesture) {
      surface.toggleAttribute('data-over-handle', handleAt(editor, aim) !== undefined);
      return hover(editor, aim);
    }
    if (gesture.kind === 'press') {
      if (distance(from, to) < feel(event).slop) return;
      const drag = grab(editor, gesture.aim);
      gesture = drag ? { kind: 'drag', drag } : { kind: 'pan' };
      editor.cursor.set(null);
    }
    pointers.set(event.pointerId, to);
    if (gesture.kind === 'drag') return gesture.drag.move(aim);
    camera.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other && distance(from, other) > 0)
      camera.zoom(distance(to, other) / distance(from, other), halfway(to, other));
  };

  const release = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const cancelled = event.type === 'pointercancel';
    if (gesture?.kind === 'press' && !cancelled) tap(editor, gesture.aim);
    if (gesture?.kind === 'drag') gesture.drag[cancelled ? 'cancel' : 'end'](aimOf(event));
    gesture = null;
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    // A pinch on a trackpad arrives as a slow wheel with the control key.
    camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
  };

  const space = (event: KeyboardEvent) => {
    if (event.key !== ' ') return;
    spaceHeld = event.type === 'keydown';
    event.preventDefault();
  };

  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', release, options);
  surface.addEventListener('pointercancel', release, options);
  surface.addEventListener('pointerleave', () => editor.cursor.set(null), options);
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  surface.addEventListener('wheel', wheel, options);
  surface.addEventListener('keydown', space, options);
  surface.addEventListener('keyup', space, options);
  surface.addEventListener('blur', () => (spaceHeld = false), options);
  return () => listening.abort();
}
