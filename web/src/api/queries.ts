import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { findGame } from '../games/catalog';
import type { GameEntry } from '../games/types';
import { answerOf, api, queryClient } from './client';
import { sessionQuery } from './session';
import { link } from './socket';
import type { GameInfo } from './types';

/** A game that the server runs and this client can draw. */
export interface Game extends GameInfo {
  entry: GameEntry;
}

const gamesQuery = queryOptions({
  queryKey: ['games'],
  staleTime: Infinity,
  async queryFn(): Promise<Game[]> {
    const games = await answerOf(api.GET('/api/games'));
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
  useEffect(() => {
    const subscribe = () => link.send({ type: 'lobby', on: true });
    const stops = [link.listen(({ type }) => type === 'hello' && subscribe()), follow('lobby')];
    subscribe();
    return () => {
      stops.forEach((stop) => stop());
      link.send({ type: 'lobby', on: false });
    };
  }, []);
  return useQuery({
    queryKey: ['lobby'],
    queryFn: async () => (await answerOf(api.GET('/api/tables'))).tables,
  });
}

/** My unfinished tables. */
export function useMyTables() {
  const session = useQuery(sessionQuery);
  const user = session.data?.me?.user.id;
  useEffect(() => (user ? follow('mine') : undefined), [user]);
  return useQuery({
    queryKey: ['mine', user],
    queryFn: async () => (user ? (await answerOf(api.GET('/api/me/tables'))).tables : []),
    enabled: !session.isPending,
  });
}
