import { beforeEach, expect, test, vi } from 'vitest';
import { Link } from './link';

beforeEach(() => void vi.useFakeTimers());

function connected() {
  const sockets: WebSocket[] = [];
  const link = new Link(() => {
    const socket = { send: vi.fn(), close: vi.fn() } as unknown as WebSocket;
    sockets.push(socket);
    return socket;
  });
  const say = (type: string) =>
    sockets
      .at(-1)
      ?.onmessage?.call(
        sockets[0] as WebSocket,
        { data: JSON.stringify({ type }) } as MessageEvent,
      );
  link.listen(() => undefined);
  say('hello');
  return { link, sockets, say };
}

test('a quiet connection that answers its pings is kept', () => {
  const { link, sockets, say } = connected();
  for (let round = 0; round < 20; round++) {
    vi.advanceTimersByTime(11_000);
    say('pong');
  }
  expect(sockets).toHaveLength(1);
  expect(sockets[0]?.send).toHaveBeenCalledTimes(20);
  expect(link.status.get()).toBe('online');
});

test('a connection that goes silent without closing is replaced', () => {
  const { link, sockets, say } = connected();
  vi.advanceTimersByTime(16_000);
  expect(link.status.get()).toBe('offline');
  expect(sockets).toHaveLength(2);
  say('hello');
  expect(link.status.get()).toBe('online');
});

test('a page that wakes on a dead connection dials again within three seconds', () => {
  const { link, sockets } = connected();
  link.wake();
  vi.advanceTimersByTime(3000);
  expect(sockets).toHaveLength(2);
});
