/** The controls that Hearts and Euchre share. Locators here hold in either language. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { Press } from './press';

export function handCards(page: Page): Locator {
  return page.locator('button[data-card]');
}

/** The cards that may be chosen now, and are not chosen yet. */
export function offeredCards(page: Page): Locator {
  return page.locator('button[data-card][aria-disabled=false][aria-pressed=false]');
}

/** The buttons beside the prompt. */
export function actions(page: Page): Locator {
  return page.getByTestId('actions').getByRole('button');
}

/** Plays the first card on offer, with a second press if the player has asked for one. */
export async function playCard(page: Page, press: Press): Promise<void> {
  const card = await offeredCards(page).first().getAttribute('data-card');
  const control = page.locator(`button[data-card="${card}"]`);
  await press(control);
  if (await control.and(page.locator('[aria-pressed=true]')).isVisible())
    await press(actions(page));
}

/** Every control of the table is on the screen, and nothing scrolls. */
export async function expectTableToFit(page: Page): Promise<void> {
  for (const control of await handCards(page).or(actions(page)).all()) {
    await expect(control).toBeInViewport({ ratio: 0.98 });
  }
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
  });
  expect(overflow).toBeLessThanOrEqual(0);
}
