import { expect, type Locator, type Page } from '@playwright/test';
import type { TimeControl } from '../../src/api/types';
import type { Server } from './server';

export interface TableRequest {
  game: string;
  /** `me`, `open` or `bot:<level>`. */
  seats: string[];
  options?: object;
  visibility?: 'public' | 'private';
  spectators?: boolean;
  clock?: TimeControl;
}

export interface TableState<View = unknown> {
  status: 'waiting' | 'playing' | 'over';
  seq: number;
  seat: number | null;
  view: View;
  decision: { id: string; moves: string[] } | null;
}

/** Somebody with a browser of their own. Tests set the scene through the API and act through the page. */
export class Person {
  readonly page: Page;
  /** The root of a running game. Its `data-` attributes give `status`, `seat`, `frame` and `decision`. */
  readonly table: Locator;
  readonly #server: Server;
  #csrf: string | undefined;

  constructor(page: Page, server: Server) {
    this.page = page;
    this.table = page.getByTestId('table');
    this.#server = server;
  }

  /** Calls the API with this browser's cookie, and fails the test on a refusal. */
  async api<Answer>(method: string, path: string, data?: object): Promise<Answer> {
    if (method !== 'GET') {
      this.#csrf ??= (await this.api<{ me: { csrf: string } | null }>('GET', 'session')).me?.csrf;
    }
    const headers = {
      Origin: new URL(this.#server.url).origin,
      ...(this.#csrf && { 'X-CSRF-Token': this.#csrf }),
    };
    const response = await this.page.request.fetch(`${this.#server.url}api/${path}`, {
      method,
      headers,
      data,
      maxRetries: 1,
    });
    if (!response.ok())
      throw new Error(`${method} ${path}: ${response.status()} ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  /** The game starts at once if no seat is open. */
  createTable(request: TableRequest): Promise<{ id: string; code: string }> {
    return this.api('POST', 'tables', { visibility: 'private', start: true, ...request });
  }

  async open(id: string): Promise<void> {
    await this.page.goto(`t/${id}`);
    await expect(this.table).toBeVisible();
  }

  /** Makes a table, seats `others` in its open seats in order, starts it, and opens it for all. */
  async startGame(request: TableRequest, ...others: Person[]): Promise<string> {
    const { id, code } = await this.createTable(request);
    for (const other of others) await other.api('POST', 'tables/join', { code });
    if (others.length > 0) await this.api('POST', `tables/${id}/start`, {});
    await Promise.all([this, ...others].map((person) => person.open(id)));
    return id;
  }

  /** The id of the table that the page is at. */
  get tableId(): string {
    return /\/t\/([^/?#]+)/.exec(this.page.url())?.[1] ?? '';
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

  /** Waits until the page offers a decision, and gives its id; or null once the game is over. */
  async nextDecision(): Promise<string | null> {
    const ready = this.table.and(
      this.page.locator('[data-status="over"], :not([data-decision=""])'),
    );
    for (;;) {
      const { status, decision } = await ready.evaluate(
        (table) => ({ ...(table as HTMLElement).dataset }),
        undefined,
        { timeout: 90_000 },
      );
      if (status === 'over') return null;
      if (decision) return decision;
    }
  }

  /** Calls `decide` at each of my decisions until the game is over. It must make a move. */
  async playToEnd(decide: (page: Page) => Promise<unknown>): Promise<void> {
    for (let decision; (decision = await this.nextDecision());) {
      await decide(this.page);
      await expect(this.table).not.toHaveAttribute('data-decision', decision);
    }
  }
}

/** Plays the first legal move for all of `people` through the API until `done`, or the game's end. */
export async function fastForward(
  id: string,
  people: Person[],
  done: () => Promise<boolean> = async () => false,
): Promise<void> {
  while (!(await done()) && (await people[0]?.state(id))?.status === 'playing') {
    for (const person of people) await person.moveByApi(id);
  }
}
