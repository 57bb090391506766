import { expect, type Locator, type Page } from '@playwright/test';
import { Caller, type TableRequest } from './caller';
import type { Press } from './press';
import type { Server } from './server';

interface Ways {
  press: Press;
  confirms: boolean;
  /** The site's public address, if that is not the server's own. */
  site?: string;
}

/** Somebody with a browser of their own. Tests set the scene through the API and act through the page. */
export class Person extends Caller {
  readonly page: Page;
  /** The root of a running game. Its `data-` attributes give `status`, `seat`, `frame` and `decision`. */
  readonly table: Locator;
  /** By mouse, finger or keyboard. */
  readonly press: Press;
  /** Has asked to confirm each move. */
  readonly confirms: boolean;

  constructor(page: Page, server: Server, { press, confirms, site }: Ways) {
    super(page.request, server, site);
    this.page = page;
    this.table = page.getByTestId('table');
    this.press = press;
    this.confirms = confirms;
  }

  override cookies() {
    return this.page.context().cookies();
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
  override get tableId(): string {
    return /\/t\/([^/?#]+)/.exec(this.page.url())?.[1] ?? '';
  }

  /** Waits until the page offers the decision that the server holds for it. */
  async expectCurrent(): Promise<void> {
    await expect(async () => {
      const { decision } = await this.state();
      expect(decision).not.toBeNull();
      await expect(this.table).toHaveAttribute('data-decision', decision?.id ?? '', {
        timeout: 500,
      });
    }).toPass({ timeout: 30_000 });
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
