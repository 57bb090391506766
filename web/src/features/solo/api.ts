/** What the server knows of playing alone. */
import { useMutation, useQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { answerOf, api } from '../../api/client';
import { errorText } from '../../api/errors';
import type { components } from '../../api/schema.gen';
import { ensureSession, useMe } from '../../api/session';
import type { Localized } from '../../games/types';
import { toast, usePreferences } from '../../ui';

export type Schemas = components['schemas'];

/** Picks the reader's language from a text that comes in both. */
export function useWording(): (text: Localized) => string {
  const { language } = usePreferences();
  return (text) => text[language];
}

/** Asks about my own progress. `awaits` says that the answer lacks a result which is on its way. */
export function useProgress<Data>(
  key: readonly unknown[],
  ask: () => Promise<Data>,
  awaits?: (data: Data) => boolean,
) {
  return useQuery({
    queryKey: ['solo', useMe()?.user.id, ...key],
    queryFn: ask,
    // It changes at the tables, so an old answer is never worth showing.
    gcTime: 0,
    refetchInterval: ({ state: { data } }) => (data !== undefined && awaits?.(data) ? 700 : false),
  });
}

export function useOffers() {
  return useProgress(['offers'], () => answerOf(api.GET('/api/solo')));
}

/** Asks for a table, as a guest if need be, and goes to it. */
export function useBegin(ask: () => Promise<Schemas['SoloTable']>) {
  const navigate = useNavigate();
  const { mutate, isPending } = useMutation({
    mutationFn: () => ensureSession().then(ask),
    onSuccess: ({ id }) => navigate(`/t/${id}`),
    onError: (error) => toast(errorText(error)),
  });
  return { disabled: isPending, onClick: () => mutate() };
}

export function useBeginLesson(game: string, afresh = false) {
  return useBegin(() =>
    answerOf(api.POST('/api/lessons/{game}', { params: { path: { game } }, body: { afresh } })),
  );
}
