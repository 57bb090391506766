import { Bot } from 'lucide-react';
import { type CSSProperties, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../api/queries';
import { useMe } from '../../api/session';
import { Cover } from '../../games/Cover';
import { Avatar, Button, Stack, usePreferences } from '../../ui';
import { useControlName } from '../clock/control';
import type { Ladder } from '../ratings/api';
import { useDivisionName } from '../ratings/DivisionField';
import { usualPlan } from '../setup/plan';
import { LevelField } from '../setup/PlanFields';
import styles from './Searching.module.css';
import { type Ticket, useQueueActions, useWait } from './ticket';

interface SearchingProps {
  game: Game;
  ladder: Ladder;
  ticket: Ticket;
}

/** A table that waits for its seats to fill. */
export function Searching({ game, ladder, ticket }: SearchingProps) {
  const { t } = useTranslation('queues');
  const { language } = usePreferences();
  const me = useMe()?.user;
  const { busy, leave, takeBots } = useQueueActions();
  const [waited, time] = useWait(ticket);
  const [level, setLevel] = useState(() => usualPlan(game).level);
  const [clockName, { nameOf }] = [useControlName(), useDivisionName(ladder)];

  const { pace, division } = ticket.queue;
  const clock = ladder.paces.find((offer) => offer.pace === pace)?.clock;
  const seats = pace ? ladder.seats : game.players.default;
  const others = Math.max(0, ticket.waiting - 1);
  const what = [
    game.entry.name[language],
    t(pace ? 'ranked.title' : 'quick.title'),
    division && nameOf(division),
    clock && clockName(clock),
  ];

  return (
    <section className={styles.searching} aria-label={t('searching')}>
      <div aria-hidden className={styles.table}>
        <Cover entry={game.entry} className={styles.cover} />
        {Array.from({ length: seats }, (_, seat) => (
          <span
            key={seat}
            className={styles.seat}
            style={{ '--turn': seat / seats } as CSSProperties}
          >
            {seat === 0 && me ? <Avatar player={me} size={44} /> : <i />}
          </span>
        ))}
      </div>
      <Stack>
        <div>
          <h2>{t('searching')}</h2>
          <p className={styles.soft}>{what.filter(Boolean).join(' · ')}</p>
        </div>
        <p role="timer" className={styles.time}>
          {time}
        </p>
        <p>
          {others > 0 ? t('others', { count: others }) : t('alone')}{' '}
          {ticket.window && t('window', { low: ticket.window[0], high: ticket.window[1] })}
        </p>
        <div role="status">
          {ticket.bots_after !== null && waited >= ticket.bots_after ? (
            <Stack className={styles.offer}>
              <p>{t(others > 0 ? 'offerWithOthers' : 'offer')}</p>
              <LevelField game={game} value={level} onChange={setLevel} />
              <Button variant="primary" icon={Bot} disabled={busy} onClick={() => takeBots(level)}>
                {t('takeBots')}
              </Button>
            </Stack>
          ) : (
            <p className={styles.soft}>{t('roam')}</p>
          )}
        </div>
        <Button disabled={busy} onClick={leave}>
          {t('cancel')}
        </Button>
      </Stack>
    </section>
  );
}
