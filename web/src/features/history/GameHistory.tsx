import { useInfiniteQuery } from '@tanstack/react-query';
import { CloudOff, History } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { errorText } from '../../api/errors';
import { useMe } from '../../api/session';
import { Button, Empty, Loading } from '../../ui';
import { CardList } from '../../ui/Cards';
import { GameFilter } from '../lobby/GameFilter';
import styles from './History.module.css';
import { PastGameCard } from './PastGameCard';

/** Someone's finished games, the latest first. Others see the public ones only. */
export default function GameHistory({ userId }: { userId: string }) {
  const { t } = useTranslation(['history', 'lobby', 'app']);
  const reader = useMe()?.user.id;
  const [game, setGame] = useState('');
  const history = useInfiniteQuery({
    queryKey: ['history', userId, game, reader],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: before }) =>
      answerOf(
        api.GET('/api/people/{id}/games', {
          params: { path: { id: userId }, query: { game: game || undefined, before } },
        }),
      ),
    getNextPageParam: (page) => page.next ?? undefined,
    gcTime: 0,
  });
  const past = history.data?.pages.flatMap((page) => page.games);
  const none = game ? 'noneOfThisGame' : reader === userId ? 'noneOfMine' : 'noneOfTheirs';

  return (
    <div className={styles.history}>
      {(game || past?.length !== 0) && (
        <GameFilter label={t('filter')} className={styles.filter} value={game} onChange={setGame} />
      )}
      {history.isPending && <Loading />}
      {past?.length === 0 && <Empty icon={History} text={t(none)} />}
      {past && past.length > 0 && (
        <CardList aria-label={t('list')}>
          {past.map((table) => (
            <PastGameCard key={table.id} table={table} owner={userId} />
          ))}
        </CardList>
      )}
      {history.isError && (
        <Empty icon={CloudOff} text={errorText(history.error)}>
          <Button onClick={() => void history.refetch()}>{t('app:retry')}</Button>
        </Empty>
      )}
      {history.hasNextPage && !history.isError && (
        <Button
          className={styles.more}
          onClick={() => void history.fetchNextPage({ cancelRefetch: false })}
        >
          {t('earlier')}
        </Button>
      )}
    </div>
  );
}
