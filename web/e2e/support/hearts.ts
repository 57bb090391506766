import type { Page } from '@playwright/test';
import { actions, offeredCards, playCard } from './cardTable';
import { click, type Press } from './press';

/** Makes one decision through the board's controls: a whole pass, or a card. For `playToEnd`. */
export async function playHearts(page: Page, press: Press = click): Promise<void> {
  await offeredCards(page).first().waitFor();
  if ((await page.getByTestId('pass-slot').count()) === 0) return playCard(page, press);
  while (!(await actions(page).isVisible())) await press(offeredCards(page).first());
  await press(actions(page));
}
