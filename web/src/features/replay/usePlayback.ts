import { useEffect, useEffectEvent, useState } from 'react';
import type { OpaqueGame } from '../../games/catalog';
import type { Film } from './film';

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** At normal speed no step is shown for less than this, nor for more. */
const SHORTEST_MS = 700;
const LONGEST_MS = 3000;

export interface Playback {
  step: number;
  last: number;
  /** Changes whenever the step does. */
  seq: number;
  /** The step was reached from the one before, so its events may be animated. */
  flowing: boolean;
  playing: boolean;
  speed: number;
  /** Each of these stops the autoplay. `move` counts the steps that the viewer saw. */
  jump(step: number): void;
  move(by: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

export function usePlayback(module: OpaqueGame, { stills, stops }: Film, first: number): Playback {
  const last = stills.length - 1;
  const within = (step: number) => Math.min(last, Math.max(0, step));
  const [at, setAt] = useState({ step: within(first), seq: 0, flowing: false });
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && at.step < last;

  const go = (to: (step: number) => number, flowing = false) =>
    setAt((now) => {
      const step = within(to(now.step));
      return step === now.step ? now : { step, seq: now.seq + 1, flowing };
    });
  const shift = (by: number) =>
    go((step) => {
      const index = stops.findLastIndex((stop) => stop <= step) + by;
      return stops[Math.max(0, index)] ?? last;
    }, by === 1);

  const advance = useEffectEvent(() => shift(1));
  const still = stills[at.step];
  useEffect(() => {
    if (!playing || !still) return;
    const pace = at.flowing ? module.pace(still.events, still.view) : 0;
    const timer = setTimeout(advance, Math.min(LONGEST_MS, Math.max(SHORTEST_MS, pace)) / speed);
    return () => clearTimeout(timer);
  }, [playing, still, at.flowing, module, speed]);

  return {
    ...{ ...at, last, playing, speed, setSpeed },
    jump(step) {
      setWanted(false);
      go(() => step);
    },
    move(by) {
      setWanted(false);
      shift(by);
    },
    toggle() {
      if (at.step === last) go(() => 0);
      setWanted(!playing);
    },
  };
}
