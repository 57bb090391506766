import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { answerOf, api, queryClient } from '../../api/client';
import { ApiError, errorText } from '../../api/errors';
import type { components } from '../../api/schema.gen';
import { ensureSession, useMe } from '../../api/session';
import type { Level } from '../../api/types';
import { toast } from '../../ui/Toasts';

type Schemas = components['schemas'];

export type Queue = Schemas['Queue'];
/** `since` is when I entered, by this device's clock. */
export type Ticket = Schemas['QueueTicket'] & { since: number };

/** While I wait, the window widens and others come and go with no word from the server. */
const REFRESH_MS = 4000;

/** The ticket that this page last knew to be waiting. */
let waitedWith: string | undefined;
let lastMatch: string | undefined;

async function ticketOf(call: Promise<Schemas['MyTicket']>): Promise<Ticket | null> {
  const { ticket } = await call;
  if (ticket?.table === null) waitedWith = ticket.id;
  return ticket && { ...ticket, since: Date.now() - ticket.waited };
}

export function useTicket(): Ticket | null {
  const user = useMe()?.user.id;
  const query = useQuery({
    queryKey: ['queue', user],
    queryFn: () => ticketOf(answerOf(api.GET('/api/queue'))),
    enabled: user !== undefined,
    refetchInterval: ({ state }) => state.data?.table === null && REFRESH_MS,
  });
  return query.data ?? null;
}

/** Entering, leaving and taking bots. Each may end in a match, and then goes to its table. */
export function useQueueActions() {
  const navigate = useNavigate();
  const { mutate, isPending } = useMutation({
    async mutationFn(call: () => Promise<Schemas['MyTicket']>) {
      const { me } = await ensureSession();
      const ticket = await ticketOf(call());
      await queryClient.cancelQueries({ queryKey: ['queue'] });
      queryClient.setQueryData(['queue', me?.user.id], ticket);
      void queryClient.invalidateQueries({ queryKey: ['queues'] });
      if (ticket?.table) goToMatch(ticket.table, navigate);
    },
    onError(error) {
      toast(errorText(error));
      const { table } = (error instanceof ApiError ? error.details : {}) as { table?: string };
      if (table) void navigate(`/t/${table}`);
    },
  });
  return {
    busy: isPending,
    enter: (body: Queue) => mutate(() => answerOf(api.PUT('/api/queue', { body }))),
    leave: () => mutate(() => answerOf(api.DELETE('/api/queue'))),
    takeBots: (level: Level) =>
      mutate(() => answerOf(api.POST('/api/queue/bots', { body: { level } }))),
  };
}

/** Once, though both an answer and the socket may bring the news. */
function goToMatch(table: string, navigate: (to: string) => unknown): void {
  if (lastMatch !== table) navigate(`/t/${table}`);
  lastMatch = table;
}

/** Goes to the table when my ticket is matched, unless that was before this page opened. */
export function useCallToMatch(ticket: Ticket | null): void {
  const navigate = useNavigate();
  useEffect(() => {
    if (ticket?.table && ticket.id === waitedWith) goToMatch(ticket.table, navigate);
  }, [ticket, navigate]);
}

/** The milliseconds that I have waited, and the same as minutes and seconds. */
export function useWait({ since }: Ticket): [number, string] {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const waited = Math.max(0, now - since);
  const seconds = Math.floor(waited / 1000);
  return [waited, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`];
}
