import { queryOptions, useQuery } from '@tanstack/react-query';
import { siteUrl } from './address';
import { answerOf, api, queryClient, SESSION_KEY } from './client';
import { link } from './socket';
import type { Me, Session } from './types';

/** The CSRF token, which is new with each session. */
let knownSession: string | null | undefined;

export const sessionQuery = queryOptions<Session>({
  queryKey: SESSION_KEY,
  staleTime: 30_000,
  async queryFn() {
    const session = await answerOf(api.GET('/api/session'));
    const current = session.me?.csrf ?? null;
    if (knownSession !== undefined && knownSession !== current) link.restart();
    knownSession = current;
    return session;
  },
});

/** Call after anything that changes who is signed in, or their name. */
export function refreshSession(): Promise<Session> {
  return queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 });
}

/** Awaits a call that changes who is signed in, or anything about them, and then asks afresh. */
export async function changeSession(call: Parameters<typeof answerOf>[0]): Promise<void> {
  await answerOf(call);
  // A question that is already on its way may have left before the change.
  await queryClient.cancelQueries({ queryKey: SESSION_KEY });
  await refreshSession();
}

export function signOut(): Promise<void> {
  return changeSession(api.DELETE('/api/sessions/{id}', { params: { path: { id: 'current' } } }));
}

/** What the operator allows, and whether the site sends mail. */
export function usePolicy(): Session['site']['policy'] | undefined {
  return useQuery(sessionQuery).data?.site.policy;
}

export function useMe(): Me | null {
  return useQuery(sessionQuery).data?.me ?? null;
}

/** The site's address as other people reach it, ending in a slash. */
export function usePublicUrl(): string {
  return useQuery(sessionQuery).data?.site.public_url ?? siteUrl();
}

/** Never settles, as the page is left. Signing in leads back here. */
function leaveToSignIn(): Promise<never> {
  const next = location.pathname.slice(new URL(siteUrl()).pathname.length - 1);
  location.replace(siteUrl(`sign-in?${new URLSearchParams({ next })}`));
  return new Promise(() => undefined);
}

async function becomeSomebody(): Promise<Session> {
  // Another tab may have signed in since this one last asked.
  const session = await refreshSession();
  if (session.me) return session;
  if (!session.site.policy.guests) return leaveToSignIn();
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

export function rename(name: string): Promise<void> {
  return changeSession(api.PATCH('/api/me', { body: { name } }));
}
