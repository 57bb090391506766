import clsx from 'clsx';
import { Lock, Trophy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { PastGame } from '../../api/replays';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Icon, usePreferences } from '../../ui';
import { Card } from '../../ui/Cards';
import { usePlayers } from '../lobby/players';
import styles from './History.module.css';

/** One game of a history, with the result of the person whose history it is. */
export function PastGameCard({ table, owner }: { table: PastGame; owner: string }) {
  const { t } = useTranslation(['history', 'lobby']);
  const { language } = usePreferences();
  const players = usePlayers(table.seats);
  const entry = findGame(table.game);
  if (!entry || !table.outcome) return null;

  const { ranks, scores } = table.outcome;
  const [seat, ...alsoTheirs] = players.flatMap(({ id }, seat) => (id === owner ? seat : []));
  const rank = seat !== undefined && alsoTheirs.length === 0 ? ranks[seat] : undefined;
  const sides = new Set(ranks).size;
  const won = rank === 1 && sides > 1;
  const result = () => {
    if (sides === 1) return t('drawn');
    if (rank === undefined) return t('wonBy', { name: players[ranks.indexOf(1)]?.name });
    if (won) return t('won');
    return sides === 2 && rank === Math.max(...ranks)
      ? t('lost')
      : t('place', { count: rank, ordinal: true });
  };
  const when = (at: number) =>
    new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const kind = table.occasion?.kind ?? (table.rated && 'ranked');

  return (
    <Card className={styles.card}>
      <Cover entry={entry} className={styles.cover} />
      <div className={styles.about}>
        <h3>
          {table.closed_until === null ? (
            <Link to={`/replay/${table.id}`}>{entry.name[language]}</Link>
          ) : (
            entry.name[language]
          )}
          {!table.public && <Icon of={Lock} size={13} label={t('private')} />}
        </h3>
        <p>
          <bdi>
            {players.map(({ name }, seat) => `${name} ${scores[seat]}`).join(t('lobby:comma'))}
          </bdi>
        </p>
        <p>
          {table.closed_until === null
            ? when(table.finished_at ?? 0)
            : t('closedUntil', { time: when(table.closed_until) })}
          {kind && ` · ${t(`occasions.${kind}`)}`}
        </p>
      </div>
      <strong className={clsx(styles.result, won && styles.won)}>
        {won && <Icon of={Trophy} />}
        {result()}
      </strong>
    </Card>
  );
}
