import { useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Medal } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { answerOf, api } from '../../api/client';
import { useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Button, Empty, LinkButton } from '../../ui';
import { Rating } from '../../ui/Rating';
import type { BoardQuery, Entry } from './api';
import styles from './Board.module.css';
import { PersonLink } from './PersonLink';
import { Place } from './Place';

export function Leaderboard({ game, query }: { game: string; query: BoardQuery }) {
  const { t } = useTranslation(['ratings', 'ui']);
  const me = useMe()?.user;
  const board = useInfiniteQuery({
    queryKey: ['leaderboard', game, query, me?.id, me?.guest],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: after }) =>
      answerOf(
        api.GET('/api/leaderboards/{game}', {
          params: { path: { game }, query: { ...query, after } },
        }),
      ),
    getNextPageParam: ({ next }) => next,
  });
  const byWins = query.by === 'wins';
  const isRanked = query.pool === 'ranked';

  const line = ({ rank, user, score, provisional, games }: Entry) => (
    <tr key={user.id} className={clsx(user.id === me?.id && styles.mine)}>
      <td>
        <Place place={rank} plain={user.id === me?.id && me.guest} />
      </td>
      <th scope="row" className={styles.who}>
        <div>
          <PersonLink person={user} />
          {user.id === me?.id && <small>({t('ui:you')})</small>}
        </div>
      </th>
      <td className={styles.soft}>{games}</td>
      <td className={styles.score}>
        {byWins ? score : <Rating of={{ rating: score, provisional }} />}
      </td>
    </tr>
  );

  return (
    <Loaded query={board}>
      {({ pages }) => {
        // Someone who moves between two requests may be on both pages.
        const all = pages.flatMap((page) => page.entries);
        const entries = [...new Map(all.map((entry) => [entry.user.id, entry])).values()];
        const mine = pages[0]?.me;
        if (entries.length === 0 && !mine)
          return (
            <Empty icon={Medal} text={t(byWins ? 'noWins' : 'noRatings')}>
              <LinkButton variant="primary" to={isRanked ? `/match/${game}` : `/${game}`}>
                {t(isRanked ? 'playRanked' : 'play')}
              </LinkButton>
            </Empty>
          );
        return (
          <>
            <div className={styles.frame}>
              <table aria-label={t('board')}>
                <thead>
                  <tr>
                    <th scope="col">{t('columns.rank')}</th>
                    <th scope="col" className={styles.who}>
                      {t('columns.player')}
                    </th>
                    <th scope="col">{t('columns.games')}</th>
                    <th scope="col">{t(byWins ? 'columns.wins' : 'columns.rating')}</th>
                  </tr>
                </thead>
                <tbody>{entries.map(line)}</tbody>
                {mine && !entries.some(({ user }) => user.id === mine.user.id) && (
                  <tfoot>{line(mine)}</tfoot>
                )}
              </table>
            </div>
            {board.hasNextPage && (
              <Button
                className={styles.more}
                disabled={board.isFetchingNextPage}
                onClick={() => void board.fetchNextPage()}
              >
                {t('more')}
              </Button>
            )}
            {mine && me?.guest && (
              <p className={styles.note}>
                {t('guestUnseen')}{' '}
                <Link to={`/register?next=/leaderboards/${game}`}>{t('register')}</Link>
              </p>
            )}
            {me && !mine && <p className={styles.note}>{t('notOnBoard')}</p>}
            {entries.some(({ provisional }) => provisional) && (
              <p className={styles.note}>{t('provisionalLast')}</p>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
