import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Proposal, RoomAction } from '../../api/types';
import { Button } from '../../ui';
import { actOrExplain } from '../room/seating';
import styles from './Banner.module.css';
import type { TableState } from './live';
import type { Scene } from './scene';
import { useNudge } from './useNudge';

/** Whatever most needs an answer from the people at a running table, one thing at a time. */
export function Banner({ scene, state }: { scene: Scene; state: TableState }) {
  const { t } = useTranslation('table');
  const { room, seat, players } = scene;
  const [waitingFor, setWaitingFor] = useState<readonly number[]>([]);
  const nudged = useNudge(room, state);
  if (room.status !== 'playing') return null;

  const answer = (label: string, action: RoomAction) =>
    seat !== null && (
      <Button size="small" variant="primary" onClick={() => void actOrExplain(room, action)}>
        {label}
      </Button>
    );
  const missing = state.toMove.find(
    (other) =>
      room.seats[other]?.replaceable &&
      !room.my_seats.includes(other) &&
      !waitingFor.includes(other),
  );

  if (room.my_seats.some((mine) => room.seats[mine]?.stand_in)) {
    return <Strip text={t('stoodInFor')}>{answer(t('return'), { type: 'return' })}</Strip>;
  }
  if (room.proposal) return <Vote scene={scene} proposal={room.proposal} />;
  if (room.paused)
    return <Strip text={t('paused')}>{answer(t('resume'), { type: 'resume' })}</Strip>;
  if (missing !== undefined && seat !== null) {
    return (
      <Strip text={t('holdingUp', { name: players[missing]?.name })}>
        <Button size="small" onClick={() => setWaitingFor([...waitingFor, missing])}>
          {t('keepWaiting')}
        </Button>
        {answer(t('useBot'), { type: 'stand-in', seat: missing })}
      </Strip>
    );
  }
  return nudged && <Strip text={t('nudge')} />;
}

function Vote({ scene, proposal }: { scene: Scene; proposal: Proposal }) {
  const { room, players, seq } = scene;
  const { t } = useTranslation('table');
  const { motion, seat, waiting_for } = proposal;
  const mine = room.my_seats.includes(seat);
  const asked = room.my_seats.some((own) => waiting_for.includes(own));
  const vote = (agree: boolean) => () =>
    void actOrExplain(room, { type: 'vote', motion, agree, seq });
  return (
    <Strip text={t(`motions.${motion}.${mine ? 'mine' : 'theirs'}`, { name: players[seat]?.name })}>
      {room.my_seats.length > 0 && (
        <Button size="small" onClick={vote(false)}>
          {t(asked ? 'decline' : 'withdraw')}
        </Button>
      )}
      {asked && (
        <Button size="small" variant="primary" onClick={vote(true)}>
          {t('accept')}
        </Button>
      )}
    </Strip>
  );
}

function Strip({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className={styles.strip}>
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}
