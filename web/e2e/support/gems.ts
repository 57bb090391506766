/** Gem Council's controls, in either language. */
import type { Locator, Page } from '@playwright/test';
import type { Press } from './press';

const GEMS: Record<string, string> = {
  W: 'white',
  B: 'blue',
  G: 'green',
  R: 'red',
  K: 'black',
  Y: 'gold',
};

export function button(page: Page, name: RegExp): Locator {
  return page.getByRole('region', { name: /^(Your move|行动)$/ }).getByRole('button', { name });
}

export function gem(page: Page, letter: string, where = /^(Bank|宝库)$/): Locator {
  return page.getByRole('region', { name: where }).locator(`button[data-gem="${GEMS[letter]}"]`);
}

/** Puts a move together, and gives the control that sends it. A card is paid for as the table proposes. */
export async function draft(
  page: Page,
  move: string,
  press: Press,
  confirms = false,
): Promise<Locator> {
  const [verb, what = ''] = move.split(' ');
  if (verb === 'take' || verb === 'return') {
    for (const letter of what)
      await press(gem(page, letter, verb === 'return' ? /^(Your pieces|你的财产)$/ : undefined));
    return button(page, /^(Take|Return|拿取|退还)$/);
  }
  if (verb === 'buy' || verb === 'reserve') {
    await press(
      page.locator(
        what.startsWith('deck') ? `[data-spot="deck-${what.at(-1)}"]` : `[data-card="${what}"]`,
      ),
    );
    return button(page, verb === 'buy' ? /^(Buy|购买)$/ : /^(Reserve|预留)$/);
  }
  if (verb === 'pass') return button(page, /^(Pass|跳过)$/);
  const noble = page.locator(`button[data-spot="noble-${what}"]`);
  if (!confirms) return noble;
  await press(noble);
  return button(page, /^(Receive|迎接)$/);
}
