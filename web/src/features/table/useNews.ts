import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '../../ui';
import type { TableState } from './live';
import type { Scene } from './scene';

/** Tells of what happens outside the game's own events: time runs out, a hint is taken, a bot takes a seat, or a proposal falls. */
export function useNews({ room, players }: Scene, { clocks, seq }: TableState): void {
  const { t } = useTranslation('table');
  const known = useRef({ room, clocks });
  const proposedAt = useRef(seq);

  const tell = useEffectEvent(() => {
    const before = known.current;
    known.current = { room, clocks };
    const { proposal } = before.room;
    if (!proposal) proposedAt.current = seq;
    else if (!room.proposal && room.status === 'playing') {
      // A draw or a call-off that is carried ends the game. What follows a takeback is told by the log.
      const carried = proposal.motion === 'pause' && room.paused;
      const overtaken = proposal.motion === 'takeback' && seq !== proposedAt.current;
      if (!carried && !overtaken) toast(t(`motions.${proposal.motion}.fallen`), 'news');
    }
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
