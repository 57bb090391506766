import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { findGame } from '../games/catalog';
import type { GameEntry } from '../games/types';
import { call, queryClient } from './client';
import { sessionQuery, useMe } from './session';
import { link } from './socket';
import type { GameInfo, Summary } from './types';

/** A visitor has no socket to be told of changes on. */
const VISITOR_POLL_MS = 4000;

/** A game that the server runs and this client can draw. */
export interface Game extends GameInfo {
  entry: GameEntry;
}

const gamesQuery = queryOptions({
  queryKey: ['games'],
  staleTime: Infinity,
  async queryFn(): Promise<Game[]> {
    const games = await call<GameInfo[]>('GET', 'api/games');
    return games.flatMap((game) => {
      const entry = findGame(game.id);
      return entry ? [{ ...game, entry }] : [];
    });
  },
});

/** Asks for what every page needs while its scripts and texts are still arriving. */
export function prefetch(): void {
  void queryClient.prefetchQuery(gamesQuery);
  void queryClient.prefetchQuery(sessionQuery);
}

export function useGames() {
  return useQuery(gamesQuery);
}

/** Fetches a list again when the server says that it changed, or may have while we were away. */
function follow(list: 'lobby' | 'mine'): () => void {
  return link.listen(({ type }) => {
    if (type === list || type === 'hello') void queryClient.invalidateQueries({ queryKey: [list] });
  });
}

export function useLobby() {
  const user = useMe()?.user.id;
  useEffect(() => {
    if (!user) return;
    const subscribe = () => link.send({ type: 'lobby', on: true });
    const stops = [link.listen(({ type }) => type === 'hello' && subscribe()), follow('lobby')];
    subscribe();
    return () => {
      stops.forEach((stop) => stop());
      link.send({ type: 'lobby', on: false });
    };
  }, [user]);
  return useQuery({
    queryKey: ['lobby'],
    queryFn: async () => (await call<{ tables: Summary[] }>('GET', 'api/tables')).tables,
    refetchInterval: user ? false : VISITOR_POLL_MS,
  });
}

/** My unfinished tables. */
export function useMyTables() {
  const session = useQuery(sessionQuery);
  const user = session.data?.me?.user.id;
  useEffect(() => (user ? follow('mine') : undefined), [user]);
  return useQuery({
    queryKey: ['mine', user],
    queryFn: async () =>
      user ? (await call<{ tables: Summary[] }>('GET', 'api/me/tables')).tables : [],
    enabled: !session.isPending,
  });
}
