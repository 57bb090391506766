import type { APIRequestContext } from '@playwright/test';
import type { Clocks, Room, TimeControl } from '../../src/api/types';
import type { Server } from './server';

export interface TableRequest {
  game: string;
  /** `me`, `open` or `bot:<level>`. */
  seats: string[];
  options?: object;
  visibility?: 'public' | 'private';
  spectators?: boolean;
  clock?: TimeControl;
  /** By default it starts at once if no seat is open. */
  start?: boolean;
}

export interface TableState<View = unknown> {
  status: 'waiting' | 'playing' | 'over';
  room: Room;
  clocks?: Clocks;
  seq: number;
  seat: number | null;
  to_move: number[];
  view: View;
  decision: { id: string; moves: string[] } | null;
}

/** Somebody who uses the API, and needs no browser. */
export class Caller {
  readonly #request: APIRequestContext;
  readonly #server: Server;
  readonly #origin: string;
  /** It belongs to a session, and so to a cookie. */
  #csrf: { cookie: string; token?: string } | undefined;

  constructor(request: APIRequestContext, server: Server, site = server.url) {
    this.#request = request;
    this.#server = server;
    this.#origin = new URL(site).origin;
  }

  async cookies() {
    return (await this.#request.storageState()).cookies;
  }

  /** Calls the server directly with this person's cookie, and fails the test on a refusal. */
  async api<Answer>(method: string, path: string, data?: object): Promise<Answer> {
    const cookie = (await this.cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
    if (method !== 'GET' && cookie && this.#csrf?.cookie !== cookie) {
      const { me } = await this.api<{ me: { csrf: string } | null }>('GET', 'session');
      this.#csrf = { cookie, token: me?.csrf };
    }
    const headers = {
      Origin: this.#origin,
      ...(cookie && { Cookie: cookie }),
      ...(this.#csrf?.token && { 'X-CSRF-Token': this.#csrf.token }),
    };
    const response = await this.#request.fetch(`${this.#server.url}api/${path}`, {
      method,
      headers,
      data,
      maxRetries: 1,
    });
    if (!response.ok())
      throw new Error(`${method} ${path}: ${response.status()} ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  createTable(request: TableRequest): Promise<{ id: string; code: string }> {
    return this.api('POST', 'tables', { visibility: 'private', start: true, ...request });
  }

  /** The table that `state` and `moveByApi` mean when they are given none. */
  get tableId(): string {
    throw new Error('somebody without a page has to name the table');
  }

  /** The server's word on a table, with my legal moves. */
  state<View>(id = this.tableId): Promise<TableState<View>> {
    return this.api('GET', `tables/${id}?moves=all`);
  }

  /** Makes a move behind the page's back, by default the first legal one. False if it is not my turn. */
  async moveByApi(id = this.tableId, choose = (moves: string[]) => moves[0]): Promise<boolean> {
    const { decision } = await this.state(id);
    if (!decision) return false;
    await this.api('POST', `tables/${id}/moves`, {
      decision: decision.id,
      move: choose(decision.moves),
    });
    return true;
  }
}

/** Plays the first legal move for all of `people` through the API until `done`, or the game's end. */
export async function fastForward(
  id: string,
  people: Caller[],
  done: () => Promise<boolean> = async () => false,
): Promise<void> {
  while (!(await done()) && (await people[0]?.state(id))?.status === 'playing') {
    for (const person of people) await person.moveByApi(id);
  }
}
