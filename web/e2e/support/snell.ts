/** Snell's controls, in English. Moves are given in the notation of records. */
import { expect, type Locator, type Page } from '@playwright/test';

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
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const part of [0.5, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await screen.detach();
}

/** Puts a move together by taps, without playing it. */
export async function draft(page: Page, move: string): Promise<void> {
  const [, placing, first = '', rest = ''] = /^(@?)([a-j]\d+)(.*)$/.exec(move) ?? [];
  await press(square(page, first));
  if (placing) await press(control(page, `Face ${FACINGS[rest]}`));
  else if (rest === 'cw') await press(control(page, 'Turn clockwise'));
  else if (rest === 'ccw') await press(control(page, 'Turn anticlockwise'));
  else await press(square(page, rest.slice(1)));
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
