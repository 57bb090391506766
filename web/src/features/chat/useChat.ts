import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { answerOf, api, queryClient } from '../../api/client';
import { type ChatHistory, useCircle, useMembership } from '../../api/community';
import { useMe } from '../../api/session';
import { link } from '../../api/socket';
import type { ServerMessage } from '../../api/types';
import { withArrival, withMessages, withoutMessage } from './history';

export type Channel = 'lobby' | `table:${string}` | `friend:${string}`;
export type Conversation = ReturnType<typeof useChat>;

function fetchPage(channel: Channel, before?: string): Promise<ChatHistory> {
  return answerOf(
    api.GET('/api/chat/{channel}', { params: { path: { channel }, query: { before } } }),
  );
}

/**
 * Follows a channel. The server decides what I may read, so the history is fetched again when that
 * may have changed: with my blocks, my chat switch, or the `phase` of a table.
 */
export function useChat(channel: Channel, phase?: string) {
  const me = useMe()?.user.id;
  const on = useMembership().data?.chat ?? true;
  const blocked = useCircle().data?.blocked.map(({ id }) => id) ?? [];
  const queryKey = ['chat', channel, me, on, blocked, phase];
  const params = { path: { channel } };
  const history = useQuery({
    queryKey,
    queryFn: () => fetchPage(channel),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });

  const edit = (change: (history: ChatHistory) => ChatHistory) =>
    queryClient.setQueryData<ChatHistory>(queryKey, (history) => history && change(history));

  const hear = useEffectEvent((push: ServerMessage) => {
    const here = (push.type === 'chat' || push.type === 'chat_removed') && push.channel === channel;
    // A history that is on its way may have left before this message came.
    if (push.type === 'hello' || (here && queryClient.isFetching({ queryKey }) > 0))
      void queryClient
        .cancelQueries({ queryKey })
        .then(() => queryClient.invalidateQueries({ queryKey }));
    else if (here && push.type === 'chat') edit((old) => withArrival(old, push.message, me));
    else if (here && push.type === 'chat_removed') edit((old) => withoutMessage(old, push.id));
  });

  useEffect(() => {
    const follow = (on: boolean) =>
      channel.startsWith('friend:') || link.send({ type: 'follow', channel, on });
    const stop = link.listen((push) => {
      if (push.type === 'hello') follow(true);
      hear(push);
    });
    follow(true);
    return () => {
      follow(false);
      stop();
    };
  }, [channel]);

  return {
    channel,
    history,
    unread: history.data?.unread ?? 0,
    async say(body: { text: string } | { emote: string }) {
      const message = await answerOf(api.POST('/api/chat/{channel}', { params, body }));
      edit((old) => withMessages(old, [message]));
    },
    async showEarlier() {
      const { messages, more } = await fetchPage(channel, history.data?.messages[0]?.id);
      edit((old) => ({ ...withMessages(old, messages), more }));
    },
    markRead() {
      edit((old) => ({ ...old, unread: 0 }));
      // If this is lost, the messages only count as unread once more.
      answerOf(api.POST('/api/chat/{channel}/read', { params })).catch(() => undefined);
    },
  };
}
