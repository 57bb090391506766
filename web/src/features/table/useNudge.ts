import { useEffect, useState } from 'react';
import type { Room } from '../../api/types';
import { playSound } from '../../ui';
import { isSlow } from '../clock/control';
import type { TableState } from './live';

const IDLE_MS = 30_000;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown'];

/** Whether I have left my turn untouched for a while, with other people there and waiting. */
export function useNudge(room: Room, { myTurn }: TableState): boolean {
  const [idle, setIdle] = useState(false);
  const company = room.seats.some(
    (other, seat) => other.online && !other.bot && !room.my_seats.includes(seat),
  );
  const awaited = myTurn && company && !isSlow(room.clock);

  useEffect(() => {
    if (!awaited) return;
    let timer: ReturnType<typeof setTimeout>;
    const restart = () => {
      clearTimeout(timer);
      setIdle(false);
      timer = setTimeout(() => {
        setIdle(true);
        playSound('knock');
      }, IDLE_MS);
    };
    restart();
    SIGNS_OF_LIFE.forEach((type) => addEventListener(type, restart, true));
    return () => {
      clearTimeout(timer);
      setIdle(false);
      SIGNS_OF_LIFE.forEach((type) => removeEventListener(type, restart, true));
    };
  }, [awaited]);

  return awaited && idle;
}
