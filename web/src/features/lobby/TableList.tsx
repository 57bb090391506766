import { useMutation } from '@tanstack/react-query';
import { useId, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { errorText } from '../../api/errors';
import { act } from '../../api/tables';
import type { Summary } from '../../api/types';
import { findGame, useGameText } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import type { GameEntry } from '../../games/types';
import { Avatar, Button, LinkButton, toast } from '../../ui';
import { Card, CardList } from '../../ui/Cards';
import { Clock } from '../../ui/Clock';
import { isSlow, useControlName } from '../clock/control';
import { Deadline } from '../clock/Deadline';
import { isOpen, usePlayers } from './players';
import styles from './TableList.module.css';

export function TableList({ tables }: { tables: readonly Summary[] }) {
  return (
    <CardList>
      {tables.map((table) => {
        const entry = findGame(table.game);
        return entry && <TableCard key={table.id} table={table} entry={entry} />;
      })}
    </CardList>
  );
}

function TableCard({ table, entry }: { table: Summary; entry: GameEntry }) {
  const { t } = useTranslation('lobby');
  const { name } = useGameText(entry);
  const players = usePlayers(table.seats);

  const navigate = useNavigate();
  const id = useId();
  const address = `/t/${table.id}`;
  const sit = useMutation({
    mutationFn: () => act(table.id, { type: 'sit' }),
    onSuccess: () => navigate(address),
    onError: (error) => toast(errorText(error)),
  });

  const mine = table.my_seats.length > 0;
  const free = table.seats.filter(isOpen).length;
  const waiting = table.status === 'waiting';
  const waitingText = free > 0 ? t('seatsFree', { count: free }) : t('aboutToStart');
  const playingText = t(table.my_turn ? 'yourTurn' : 'playing');

  return (
    <Card className={styles.card}>
      <Cover entry={entry} className={styles.cover} />
      <div id={id} className={styles.about}>
        <h3>{name}</h3>
        <p>
          <span className={table.my_turn ? styles.turn : undefined}>
            {waiting ? waitingText : playingText}
          </span>
          {' · '}
          <bdi>{players.flatMap((player) => player.name || []).join(t('comma'))}</bdi>
        </p>
        {table.clock && <Timing table={table} />}
        <div className={styles.seats}>
          {players.map((player, seat) =>
            player.name ? (
              <Avatar key={seat} player={{ ...player, online: true }} size={22} />
            ) : (
              <i key={seat} />
            ),
          )}
        </div>
      </div>
      {!mine && waiting && free > 0 ? (
        <Button
          variant="primary"
          aria-describedby={id}
          disabled={sit.isPending}
          onClick={() => sit.mutate()}
        >
          {t('sit')}
        </Button>
      ) : (
        <LinkButton
          to={address}
          variant={table.my_turn ? 'brass' : 'secondary'}
          aria-describedby={id}
        >
          {t(mine ? 'continue' : 'watch')}
        </LinkButton>
      )}
    </Card>
  );
}

/** My time if it is running, and otherwise the table's kind of clock. */
function Timing({ table: { clock, my_time_left: left } }: { table: Summary }) {
  const nameOf = useControlName();
  const reading = useMemo(
    () => (left === null ? null : { left, running: true, at: Date.now() }),
    [left],
  );
  if (!reading) return <p>{nameOf(clock)}</p>;
  return (
    <p>
      {isSlow(clock) ? (
        <Deadline reading={reading} />
      ) : (
        <Clock reading={reading} className={styles.clock} />
      )}
    </p>
  );
}
