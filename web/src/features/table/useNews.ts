import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '../../ui';
import type { TableState } from './live';
import type { Scene } from './scene';

/** Tells of what happens to a seat outside the game's own events: its time runs out, it takes a hint, or a bot takes it. */
export function useNews({ room, players }: Scene, { clocks }: TableState): void {
  const { t } = useTranslation('table');
  const known = useRef({ room, clocks });

  const tell = useEffectEvent(() => {
    const before = known.current;
    known.current = { room, clocks };
    room.seats.forEach(({ bot, user, stand_in, hints }, seat) => {
      const mine = room.my_seats.includes(seat);
      const say = (key: string) => toast(t(`news.${key}`, { name: players[seat]?.name }), 'news');
      const missed = (clocks?.missed[seat] ?? 0) > (before.clocks?.missed[seat] ?? 0);
      const hadBot = before.room.seats[seat]?.bot != null;
      if (missed) say(mine ? 'youMissed' : 'missed');
      if (!mine && hints > (before.room.seats[seat]?.hints ?? 0)) say('hinted');
      if (!user || mine || room.status !== 'playing' || hadBot === (bot !== null)) return;
      if (bot) say(stand_in ? 'standIn' : 'left');
      else say('back');
    });
  });
  useEffect(() => tell(), [room, clocks]);
}
