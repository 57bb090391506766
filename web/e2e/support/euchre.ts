import type { Page } from '@playwright/test';
import { actions, offeredCards, playCard } from './cardTable';
import { click, type Press } from './press';

/**
 * Makes one decision through the board's controls. For `playToEnd`. Of the bids on offer it takes
 * the first that starts with one of `liked`.
 */
export async function playEuchre(
  page: Page,
  press: Press = click,
  liked = ['call', 'partner', 'alone'],
): Promise<void> {
  await offeredCards(page).or(actions(page)).first().waitFor();
  const offered = await actions(page).evaluateAll((buttons) =>
    buttons.map((button) => button.dataset.move ?? ''),
  );
  if (offered.length === 0) return playCard(page, press);
  const [move = offered[0]] = liked.flatMap((start) =>
    offered.filter((bid) => bid.startsWith(start)),
  );
  const control = page.locator(`button[data-move="${move}"]`);
  await press(control);
  if (await control.and(page.locator('[aria-pressed=true]')).isVisible()) await press(control);
}
