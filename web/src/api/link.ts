import { Store } from '../ui/store';
import type { ClientMessage, ServerMessage } from './types';
import { Unpacker } from './unpacker';

/** Silence for this long brings a ping, which also keeps proxies from cutting the connection. */
const QUIET_MS = 10_000;
const ANSWER_MS = 5_000;
/** A page that has just woken wants to be current at once, so it waits less. */
const WAKE_ANSWER_MS = 2_000;
const CONNECT_MS = 8_000;
const RETRY_MS = [100, 500, 1_000, 2_000, 3_000];

export type LinkStatus = 'connecting' | 'online' | 'offline';
type Listener = (message: ServerMessage) => void;

/**
 * The page's one socket. It reconnects for as long as anyone listens, and notices a connection
 * that has gone silent without closing. The server forgets a closed connection's subscriptions,
 * so listeners renew theirs at each `hello`.
 */
export class Link {
  readonly status = new Store<LinkStatus>('connecting');
  readonly #listeners = new Set<Listener>();
  readonly #dial: () => WebSocket;
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #awaitingAnswer = false;
  #failures = 0;

  constructor(dial: () => WebSocket) {
    this.#dial = dial;
  }

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    if (this.#timer === undefined) this.#connect();
    return () => this.#listeners.delete(listener);
  }

  /** Returns false if there is no connection to send on. */
  send(message: ClientMessage): boolean {
    if (this.status.get() !== 'online') return false;
    this.#socket?.send(JSON.stringify(message));
    const answered = message.type === 'act' || message.type === 'watch' || message.type === 'ping';
    if (answered && !this.#awaitingAnswer) this.#expectAnswer(ANSWER_MS);
    return true;
  }

  /** Checks the connection now, as the page may have slept or changed networks. */
  wake(): void {
    if (this.#timer === undefined) return;
    if (this.send({ type: 'ping' })) this.#expectAnswer(WAKE_ANSWER_MS);
    else this.#connect();
  }

  /** Starts afresh, as a socket speaks for whoever was signed in when it opened. */
  restart(): void {
    if (this.#timer === undefined) return;
    this.status.set('connecting');
    this.#connect();
  }

  #connect(): void {
    this.#hangUp();
    if (this.#listeners.size === 0) return this.status.set('connecting');
    const socket = this.#dial();
    const unpacker = new Unpacker();
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      this.#receive(JSON.parse(unpacker.text(data)) as ServerMessage);
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#expectAnswer(CONNECT_MS);
  }

  #receive(message: ServerMessage): void {
    this.#awaitingAnswer = false;
    this.#after(QUIET_MS, () => this.send({ type: 'ping' }));
    if (message.type === 'hello') this.status.set('online');
    else this.#failures = 0;
    for (const listener of [...this.#listeners]) listener(message);
  }

  #lost(): void {
    this.#hangUp();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0;
    // Jitter keeps every page from returning to a restarted server at once.
    this.#after(delay * (0.75 + Math.random() / 2), () => this.#connect());
    this.status.set('offline');
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #expectAnswer(milliseconds: number): void {
    this.#awaitingAnswer = true;
    this.#after(milliseconds, () => this.#lost());
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
