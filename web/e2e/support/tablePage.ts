/** What surrounds every game's board, in English, and the state of the tab that shows it. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { ClientMessage } from '../../src/api/types';
import type { Person } from './person';

interface MoveRequest {
  decision: string;
  move: string;
  then?: string[];
}

/** The latest is first. */
export const logOf = ({ page }: Person): Locator =>
  page.getByRole('region', { name: 'Moves' }).getByRole('listitem');

export const offlineNotice = ({ page }: Person): Locator =>
  page.getByRole('status').filter({ hasText: 'Offline' });

export const myClock = ({ page }: Person): Locator =>
  page.getByRole('group', { name: 'Your time' }).getByRole('timer');

/** The requests for moves that a page's sockets send from now on. */
export function movesSent({ page }: Person): MoveRequest[] {
  const sent: MoveRequest[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const message = JSON.parse(String(payload)) as ClientMessage;
      if (message.type !== 'act' || message.action.type !== 'move') return;
      const { decision, move, then } = message.action;
      sent.push({ decision, move, then });
    }),
  );
  return sent;
}

export function countLoads(page: Page): () => number {
  let loads = 0;
  page.on('load', () => loads++);
  return () => loads;
}

export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** The page runs no more timers. Its clock must have been installed before it loaded. */
export async function stopTimers(page: Page): Promise<void> {
  // An instant that has passed by the time that the page hears of it is refused.
  await expect(async () => {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  }).toPass();
}
