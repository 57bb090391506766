import clsx from 'clsx';
import { BookOpen, Eye, LogOut, Play } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useGameText } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Block, Button, Column, useTitle } from '../../ui';
import { RoomChat } from '../chat/ChatCard';
import { InviteFriends } from '../friends/InviteFriends';
import { isOpen } from '../lobby/players';
import { RulesDialog } from '../setup/GameRules';
import { usualPlan } from '../setup/plan';
import { Evening } from './Evening';
import { Invitation } from './Invitation';
import { actOrExplain, type RoomProps, useIsHost } from './seating';
import { Seats } from './Seats';
import { Spectators } from './Spectators';
import { TableSettings } from './TableSettings';
import styles from './WaitingRoom.module.css';

export function WaitingRoom({ game, room }: RoomProps) {
  const { t } = useTranslation('room');
  const { name } = useGameText(game.entry);
  const [reading, setReading] = useState(false);
  const navigate = useNavigate();
  const inviting = useIsHost(room) && room.seats.some(isOpen);
  useTitle(`${name} · ${t('title')}`);

  const leave = async () => {
    if (await actOrExplain(room, { type: 'leave' })) await navigate(`/${game.id}/`);
  };

  return (
    <Column className={clsx(styles.room, inviting && styles.inviting)}>
      <header className={styles.heading}>
        <Cover entry={game.entry} className={styles.cover} />
        <div>
          <h1>{name}</h1>
          <p>{t('hostedBy', { name: room.host.name })}</p>
        </div>
        <div className={styles.links}>
          <Button variant="quiet" size="small" icon={BookOpen} onClick={() => setReading(true)}>
            {t('rules')}
          </Button>
          {room.spectators && room.my_seats.length > 0 && (
            <Button
              variant="quiet"
              size="small"
              icon={Eye}
              onClick={() => void actOrExplain(room, { type: 'stand' })}
            >
              {t('stand')}
            </Button>
          )}
          <Button variant="quiet" size="small" icon={LogOut} onClick={() => void leave()}>
            {t('leave')}
          </Button>
        </div>
      </header>
      <section className={styles.table} aria-labelledby="seats-title">
        <h2 id="seats-title" className="visually-hidden">
          {t('seats')}
        </h2>
        <Seats game={game} room={room} />
        <Start game={game} room={room} />
        {room.evening.length > 1 && <Evening room={room} />}
        <Spectators room={room} />
      </section>
      <RoomChat room={room} />
      <div className={styles.side}>
        {room.code && (
          <Block raised title={t('invite')}>
            <Invitation code={room.code} />
            <InviteFriends room={room} />
          </Block>
        )}
        <TableSettings game={game} room={room} />
      </div>
      {reading && <RulesDialog entry={game.entry} onClose={() => setReading(false)} />}
    </Column>
  );
}

function Start({ game, room }: RoomProps) {
  const { t } = useTranslation('room');
  const isHost = useIsHost(room);
  const [busy, setBusy] = useState(false);
  const free = room.seats.flatMap((seat, index) => (isOpen(seat) ? [index] : []));
  const expected = room.seats.flatMap((seat) => (seat.expected && seat.user?.name) || []);
  const whenFull = isHost ? t('allSeated') : t('waitingForHost', { name: room.host.name });

  const start = async () => {
    const occupant = `bot:${usualPlan(game).level}`;
    for (const seat of free) {
      if (!(await actOrExplain(room, { type: 'seat', seat, occupant }))) return;
    }
    await actOrExplain(room, { type: 'start' });
  };

  if (expected.length > 0) {
    return (
      <div className={styles.start}>
        <p role="status">{t('waitingForRematch', { names: expected.join(t('lobby:comma')) })}</p>
        {isHost && <small>{t('rematchHelp')}</small>}
      </div>
    );
  }
  return (
    <div className={styles.start}>
      <p role="status">{free.length > 0 ? t('waitingFor', { count: free.length }) : whenFull}</p>
      {isHost && (
        <Button
          variant={free.length > 0 ? 'glass' : 'brass'}
          size="large"
          icon={Play}
          disabled={busy}
          onClick={() => {
            setBusy(true);
            void start().finally(() => setBusy(false));
          }}
        >
          {t(free.length > 0 ? 'startWithBots' : 'start')}
        </Button>
      )}
    </div>
  );
}
