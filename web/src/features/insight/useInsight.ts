import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { answerOf, api } from '../../api/client';
import type { Game } from '../../api/queries';
import { prepare } from '../replay/cast';
import { useLiveTable } from '../table/useLiveTable';

/** Each answer plays the whole log through, so a burst of moves is asked about once. */
const GATHER_MS = 600;

/** A page of a table's insight, kept up to date. `from` is its first card; without one, the latest. */
export function useInsight(id: string, games: readonly Game[], from: number | undefined) {
  const [{ seq, room, myTurn }] = useLiveTable(id);
  const news = `${seq} ${room?.status}`;
  const [answered, setAnswered] = useState(news);
  const query = useQuery({
    queryKey: ['insight', id, from],
    gcTime: 0,
    placeholderData: keepPreviousData,
    async queryFn() {
      const params = { path: { id }, query: { from } };
      const insight = await answerOf(api.GET('/api/tables/{id}/insight', { params }));
      const game = games.find((game) => game.id === insight.table.game);
      if (game) await prepare(game, insight.view);
      return insight;
    },
  });

  const due = news !== answered && !query.isFetching;
  const ask = useEffectEvent(() => {
    setAnswered(news);
    void query.refetch();
  });
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(ask, GATHER_MS);
    return () => clearTimeout(timer);
  }, [due]);
  return { query, myTurn };
}
