import { queryOptions, useQuery } from '@tanstack/react-query';
import { siteUrl } from './address';
import { answerOf, api, queryClient, SESSION_KEY } from './client';
import { link } from './socket';
import type { Me, Session } from './types';

let knownUser: string | null | undefined;

export const sessionQuery = queryOptions<Session>({
  queryKey: SESSION_KEY,
  staleTime: 30_000,
  async queryFn() {
    const session = await answerOf(api.GET('/api/session'));
    const user = session.me?.user.id ?? null;
    if (knownUser !== undefined && knownUser !== user) link.restart();
    knownUser = user;
    return session;
  },
});

/** Call after anything that changes who is signed in, or their name. */
export function refreshSession(): Promise<Session> {
  return queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 });
}

export function useMe(): Me | null {
  return useQuery(sessionQuery).data?.me ?? null;
}

/** The site's address as other people reach it, ending in a slash. */
export function usePublicUrl(): string {
  return useQuery(sessionQuery).data?.site.public_url ?? siteUrl();
}

async function becomeSomebody(): Promise<Session> {
  // Another tab may have signed in since this one last asked.
  const session = await refreshSession();
  if (session.me) return session;
  await answerOf(api.POST('/api/guests', { body: {} }));
  return refreshSession();
}

let becoming: Promise<Session> | undefined;

/** Makes a visitor a guest, with no form. Callers at the same moment share one guest. */
export async function ensureSession(): Promise<Session> {
  const known = queryClient.getQueryData(sessionQuery.queryKey);
  if (known?.me) return known;
  becoming ??= becomeSomebody().finally(() => (becoming = undefined));
  return becoming;
}

export async function rename(name: string): Promise<void> {
  await answerOf(api.PATCH('/api/me', { body: { name } }));
  await refreshSession();
}
