import { useEffect, useEffectEvent } from 'react';
import { useAlert } from '../../api/community';
import { playSound } from '../../ui';
import type { TableState } from './live';
import type { Scene } from './scene';

/** More sounds than this at once are only noise. */
const SOUNDS_PER_FRAME = 2;

export function useSounds(
  { module, room, seat }: Scene,
  { frame, myTurn }: TableState,
  over: boolean,
): void {
  const chimes = useAlert('sound') && myTurn;
  const soundFrame = useEffectEvent(() => {
    if (document.hidden) return;
    const sounds = new Set(frame?.events.flatMap((event) => module.sound?.(event, seat) ?? []));
    [...sounds].slice(0, SOUNDS_PER_FRAME).forEach(playSound);
  });
  const soundEnd = useEffectEvent(() => {
    const ranks = room.outcome?.ranks ?? [];
    const won = room.my_seats.some((mine) => ranks[mine] === Math.min(...ranks));
    if (room.outcome) playSound(won || seat === null ? 'win' : 'lose');
  });

  useEffect(() => soundFrame(), [frame]);
  useEffect(() => {
    if (chimes) playSound('turn');
  }, [chimes]);
  useEffect(() => {
    if (over) soundEnd();
  }, [over]);
}
