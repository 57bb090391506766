/** Snell's controls, in English. Moves are given in the notation of records. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { Press } from './press';

const FACINGS: Record<string, string> = {
  ne: 'north-east',
  se: 'south-east',
  sw: 'south-west',
  nw: 'north-west',
};

export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);
export const controls = (page: Page) => page.getByRole('region', { name: 'Move controls' });
export const control = (page: Page, name: string | RegExp) =>
  controls(page).getByRole('button', { name, exact: true });

const hasTouch = (page: Page) => page.evaluate(() => navigator.maxTouchPoints > 0);

/** A tap on a touch screen, else a click. */
export async function press(target: Locator): Promise<void> {
  await ((await hasTouch(target.page())) ? target.tap() : target.click());
}

async function centre(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error('the target is not shown');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** With a finger on a touch screen, else with the mouse. */
export async function drag(from: Locator, to: Locator): Promise<void> {
  const page = from.page();
  if (!(await hasTouch(page))) return from.dragTo(to, { steps: 4 });
  const [start, end] = [await centre(from), await centre(to)];
  const screen = await page.context().newCDPSession(page);
  // The finger rests before it lifts: after a flick, the browser takes the next tap for a brake.
  const touches = [
    { type: 'touchStart', touchPoints: [start] },
    { type: 'touchMove', touchPoints: [{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }] },
    { type: 'touchMove', touchPoints: [end] },
    { type: 'touchEnd', touchPoints: [] },
  ] as const;
  const began = Date.now() / 1000 - 0.4;
  for (const [index, { type, touchPoints }] of touches.entries()) {
    const timestamp = began + index * 0.1;
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [...touchPoints],
      timestamp,
    });
  }
  await screen.detach();
}

/** Puts a move together by taps, without playing it. */
export async function draft(page: Page, move: string, by: Press = press): Promise<void> {
  const [, placing, first = '', rest = ''] = /^(@?)([a-j]\d+)(.*)$/.exec(move) ?? [];
  await by(square(page, first));
  if (placing) await by(control(page, `Face ${FACINGS[rest]}`));
  else if (rest === 'cw') await by(control(page, 'Turn clockwise'));
  else if (rest === 'ccw') await by(control(page, 'Turn anticlockwise'));
  else await by(square(page, rest.slice(1)));
}

/** Confirms the drafted move, and waits until the table has taken it. */
export async function fire(page: Page): Promise<void> {
  const table = page.getByTestId('table');
  const frame = (await table.getAttribute('data-frame')) ?? '';
  await press(control(page, /^(Fire|Swap)$/));
  await expect(table).not.toHaveAttribute('data-frame', frame);
}

export async function playSnell(page: Page, move: string): Promise<void> {
  await expect(page.locator('[data-square][data-lift]').first()).toBeAttached();
  await draft(page, move);
  await fire(page);
}
