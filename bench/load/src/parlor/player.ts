import { once } from 'node:events';
import WebSocket from 'ws';
import { Unpacker } from '../../../../web/src/api/unpacker.ts';
import { call } from '../http.ts';
import { HOST } from '../program.ts';

/** As much of the server's messages as a random player needs. */
export interface Message {
  type: string;
  table?: string;
  seq: number;
  decision: { id: string; choices: string[] } | null;
  error?: { message: string };
}

/** A guest with one socket, which behaves as the browser's does. */
export class Player {
  readonly #tables = new Map<string, (message: Message) => void>();
  #socket: WebSocket | undefined;
  /** The table of each action that is not yet answered, by its id. */
  readonly #asked = new Map<number, string>();
  #lastId = 0;

  private constructor(
    readonly id: string,
    readonly port: number,
    readonly headers: Record<string, string>,
  ) {}

  static async arrive(port: number): Promise<Player> {
    const origin = `http://${HOST}:${port}`;
    const { body, cookies } = await call<{ user: { id: string }; csrf: string }>(
      port,
      '/api/guests',
      { name: 'Player' },
      { origin },
    );
    const cookie = cookies.map((each) => each.split(';')[0]).join('; ');
    return new Player(body.user.id, port, { origin, cookie, 'x-csrf-token': body.csrf });
  }

  async call<T>(path: string, body?: object): Promise<T> {
    return (await call<T>(this.port, `/api/${path}`, body, this.headers)).body;
  }

  async watch(table: string, hear: (message: Message) => void): Promise<void> {
    this.#tables.set(table, hear);
    this.#socket ??= await this.#connect();
    this.#socket.send(JSON.stringify({ type: 'watch', table }));
  }

  act(table: string, action: object): void {
    this.#asked.set(++this.#lastId, table);
    this.#socket?.send(JSON.stringify({ type: 'act', id: this.#lastId, table, action }));
  }

  hangUp(): void {
    this.#socket?.terminate();
  }

  async #connect(): Promise<WebSocket> {
    const socket = new WebSocket(`ws://${HOST}:${this.port}/api/socket?pack=lz4`, {
      headers: this.headers,
    });
    const unpacker = new Unpacker();
    socket.on('message', (data: Buffer, binary) => {
      const message = JSON.parse(binary ? unpacker.text(data) : String(data)) as Message & {
        id?: number;
      };
      const table = message.table ?? this.#asked.get(message.id ?? 0);
      this.#asked.delete(message.id ?? 0);
      this.#tables.get(table ?? '')?.(message);
    });
    const lost: Message = {
      type: 'refused',
      seq: 0,
      decision: null,
      error: { message: 'the socket closed' },
    };
    socket
      .on('close', () => this.#tables.forEach((hear) => hear(lost)))
      .on('error', () => undefined);
    await once(socket, 'open');
    return socket;
  }
}
