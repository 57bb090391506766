import { QueryClient } from '@tanstack/react-query';
import { siteUrl } from './address';
import { ApiError } from './errors';
import type { Problem, Session } from './types';

const RETRIES = 3;

export const queryClient = new QueryClient({
  defaultOptions: {
    // A server on this machine or network is there even when the browser has no internet.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (count, error) =>
        count < RETRIES && error instanceof ApiError && (error.status ?? 500) >= 500,
    },
    mutations: { networkMode: 'always' },
  },
});

export const SESSION_KEY = ['session'];
const UNREACHABLE: Problem = { code: 'unreachable', message: 'The server cannot be reached.' };

export async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const csrf = queryClient.getQueryData<Session>(SESSION_KEY)?.me?.csrf;
  const headers = { 'Content-Type': 'application/json', ...(csrf && { 'X-CSRF-Token': csrf }) };
  const response = await fetch(siteUrl(path), {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (response?.ok) return answer as Answer;
  throw new ApiError(
    (answer as { error?: Problem } | null)?.error ?? UNREACHABLE,
    response?.status,
  );
}
