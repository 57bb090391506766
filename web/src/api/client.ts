import { QueryClient } from '@tanstack/react-query';
import createClient from 'openapi-fetch';
import { siteUrl } from './address';
import { ApiError } from './errors';
import type { paths } from './schema.gen';
import type { Problem, Session } from './types';

const RETRIES = 3;
/** On a connection that has gone silent, a request would otherwise wait for minutes. */
const ANSWER_MS = 30_000;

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

export const api = createClient<paths>({
  baseUrl: siteUrl(),
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(ANSWER_MS) }),
});

api.use({
  onRequest({ request }) {
    const csrf = queryClient.getQueryData<Session>(SESSION_KEY)?.me?.csrf;
    if (csrf) request.headers.set('X-CSRF-Token', csrf);
  },
});

interface Exchange<Answer> {
  data?: Answer;
  error?: unknown;
  response: Response;
}

/** The answer to a call of `api`. A refusal, or no answer, is thrown as an `ApiError`. */
export async function answerOf<Answer>(call: Promise<Exchange<Answer>>): Promise<Answer> {
  const exchange = await call.catch(() => null);
  if (exchange?.response.ok) return exchange.data as Answer;
  const problem = (exchange?.error as { error?: Problem } | undefined)?.error ?? UNREACHABLE;
  // The session has ended, or another tab has begun a new one.
  if (problem.code === 'signed_out' || problem.code === 'bad_csrf')
    void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
  throw new ApiError(problem, exchange?.response.status);
}
