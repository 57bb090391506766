import { useEffect, useEffectEvent } from 'react';
import { type Playback, SPEEDS } from './usePlayback';

const LEAP = 10;

/** The keys of a replay. They give way to a dialog, to a field, and to a board that has a use for them. */
export function useKeys(playback: Playback, nextViewpoint: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const taken = event.key === ' ' ? 'dialog, select, button, summary' : 'dialog, select';
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest(`${taken}, input:not([type='range'])`)) return;

    const hasten = (by: number) =>
      playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed);
    const actions: Record<string, () => void> = {
      ArrowLeft: () => playback.move(event.shiftKey ? -LEAP : -1),
      ArrowRight: () => playback.move(event.shiftKey ? LEAP : 1),
      Home: () => playback.jump(0),
      End: () => playback.jump(playback.last),
      ' ': playback.toggle,
      '-': () => hasten(-1),
      '+': () => hasten(1),
      '=': () => hasten(1),
      v: nextViewpoint,
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
