import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { answerOf, api, queryClient } from '../../api/client';
import { errorText } from '../../api/errors';
import { refetch } from '../../api/refetch';
import type { components } from '../../api/schema.gen';
import { ensureSession, useMe } from '../../api/session';
import { link } from '../../api/socket';
import { toast } from '../../ui';

type Schemas = components['schemas'];

export type Board = Schemas['TournamentBoard'];
export type NewTournament = Schemas['NewTournament'];
export type Settings = Schemas['TournamentSettings'];
export type Summary = Schemas['TournamentSummary'];
export type Tournament = Schemas['Tournament'];

/** Hosts and entrants are told of each change; onlookers ask. */
const LOOK_EVERY_MS = 4000;

export function isFinished({ stage }: Summary): boolean {
  return stage === 'over' || stage === 'cancelled';
}

export function useTournament(id: string) {
  const user = useMe()?.user.id;
  useEffect(
    () =>
      link.listen((push) => {
        if (push.type === 'hello' || (push.type === 'tournament' && push.id === id))
          void refetch(['tournament', id]);
      }),
    [id],
  );
  return useQuery({
    queryKey: ['tournament', id, user],
    queryFn: () => answerOf(api.GET('/api/tournaments/{id}', { params: { path: { id } } })),
    placeholderData: (earlier) => (earlier?.id === id ? earlier : undefined),
    refetchInterval: ({ state }) => !!state.data && !isFinished(state.data) && LOOK_EVERY_MS,
  });
}

/** Goes to a game of mine that begins while the page is open, as its clock is running. */
export function useCallToTable(tournament: Tournament | undefined): void {
  const navigate = useNavigate();
  const known = useRef(tournament?.round);
  const { round, my_table } = tournament ?? {};
  useEffect(() => {
    const isNew = known.current !== undefined && known.current !== round;
    known.current = round;
    if (isNew && my_table) void navigate(`/t/${my_table}`);
  }, [round, my_table, navigate]);
}

export function useTournamentActions(id: string) {
  const navigate = useNavigate();
  const params = { path: { id } };
  const { mutate, isPending } = useMutation({
    async mutationFn(call: () => Promise<unknown>) {
      await ensureSession();
      await call();
    },
    onError: (error) => toast(errorText(error)),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['tournament', id] }),
  });
  return {
    busy: isPending,
    enter: (partner?: string) =>
      mutate(() => answerOf(api.PUT('/api/tournaments/{id}/entry', { params, body: { partner } }))),
    withdraw: () => mutate(() => answerOf(api.DELETE('/api/tournaments/{id}/entry', { params }))),
    start: () => mutate(() => answerOf(api.POST('/api/tournaments/{id}/start', { params }))),
    cancel: () => mutate(() => answerOf(api.DELETE('/api/tournaments/{id}', { params }))),
    remove: (user: string) =>
      mutate(() =>
        answerOf(
          api.DELETE('/api/tournaments/{id}/entrants/{user}', { params: { path: { id, user } } }),
        ),
      ),
    watch: (table: string) =>
      mutate(async () => {
        const params = { path: { id, table } };
        await answerOf(api.POST('/api/tournaments/{id}/tables/{table}/watch', { params }));
        await navigate(`/t/${table}`);
      }),
  };
}
