import type { ChatHistory, ChatMessage } from '../../api/community';

/** Adds messages in the order of their ids. My own come twice: as an answer and on the socket. */
export function withMessages(history: ChatHistory, added: readonly ChatMessage[]): ChatHistory {
  const byId = new Map([...history.messages, ...added].map((message) => [message.id, message]));
  return { ...history, messages: [...byId.values()].sort((a, b) => Number(a.id) - Number(b.id)) };
}

export function withArrival(history: ChatHistory, message: ChatMessage, me?: string): ChatHistory {
  const isNews = message.from.id !== me && !history.messages.some(({ id }) => id === message.id);
  return { ...withMessages(history, [message]), unread: history.unread + (isNews ? 1 : 0) };
}

export function withoutMessage(history: ChatHistory, removed: string): ChatHistory {
  return { ...history, messages: history.messages.filter(({ id }) => id !== removed) };
}

const RUN_MS = 5 * 60_000;

/** Whether a message goes under the name and time of the one before. */
export function continues(message: ChatMessage, before: ChatMessage | undefined): boolean {
  return (
    before?.from.id === message.from.id &&
    before.aside === message.aside &&
    message.at - before.at < RUN_MS
  );
}
