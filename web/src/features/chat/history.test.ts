import { expect, test } from 'vitest';
import type { ChatMessage } from '../../api/community';
import { continues, withArrival, withMessages } from './history';

function said(id: number, by = 'ann', at = 0): ChatMessage {
  return { id: String(id), from: { id: by, name: by }, text: 'hi', emote: null, aside: false, at };
}

const history = { messages: [said(9)], more: false, unread: 0 };

test('messages stand once each, in the order in which they were written', () => {
  const { messages } = withMessages(history, [said(10), said(9), said(2)]);
  expect(messages.map(({ id }) => id)).toEqual(['2', '9', '10']);
});

test('only a new message from someone else is unread', () => {
  expect(withArrival(history, said(10), 'bob').unread).toBe(1);
  expect(withArrival(history, said(9), 'bob').unread).toBe(0);
  expect(withArrival(history, said(10), 'ann').unread).toBe(0);
});

test('a run of messages ends with another author or a long pause', () => {
  expect(continues(said(2, 'ann', 1000), said(1))).toBe(true);
  expect(continues(said(2, 'bob', 1000), said(1))).toBe(false);
  expect(continues(said(2, 'ann', 600_000), said(1))).toBe(false);
});
