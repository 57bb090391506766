import { expect, type Locator, type Page } from '@playwright/test';

/** Presses a control: by mouse, by finger or by keyboard. */
export type Press = (control: Locator) => Promise<void>;

export const click: Press = (control) => control.click();
export const tap: Press = async (control) =>
  control.tap({ position: await control.evaluate(stripInSight) });

/** Where to touch a card whose middle lies under the next in a narrow fan. Runs in the page. */
function stripInSight(target: Element): { x: number; y: number } | undefined {
  if (!target.closest('[role=toolbar]')) return undefined;
  const { left, top, width, height } = target.getBoundingClientRect();
  const y = height / 2;
  const inSight = Array.from({ length: width }, (_, x) => x).filter((x) =>
    target.contains(document.elementFromPoint(left + x, top + y)),
  );
  const x = inSight[inSight.length >> 1];
  return x === undefined ? undefined : { x, y };
}

/** The key that brings the focus nearer to a control, or presses it. Runs in the page. */
function keyToward(target: Element): string {
  const focused = document.activeElement ?? document.body;
  if (focused === target) return 'Enter';
  if (target.closest('[role=grid]')?.contains(focused)) {
    const [from, to] = [focused.getBoundingClientRect(), target.getBoundingClientRect()];
    if (Math.abs(to.y - from.y) > to.height / 2) return to.y < from.y ? 'ArrowUp' : 'ArrowDown';
    return to.x < from.x ? 'ArrowLeft' : 'ArrowRight';
  }
  const before = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  if (target.closest('[role=toolbar]')?.contains(focused))
    return before ? 'ArrowLeft' : 'ArrowRight';
  return before ? 'Shift+Tab' : 'Tab';
}

/** Reaches a control with Tab and the arrow keys alone, and presses Enter. It must have a name. */
export const byKeyboard: Press = async (control) => {
  await expect(control).toHaveAccessibleName(/\S/);
  await expect(control).toBeEnabled();
  for (let presses = 0; presses < 60; presses++) {
    const key = await control.evaluate(keyToward);
    await control.page().keyboard.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`the keyboard does not reach ${String(control)}`);
};

/** Puts fingers down, moves them in six steps, and lifts them. */
export async function touch(page: Page, fingersAt: (step: number) => { x: number; y: number }[]) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = fingersAt(step).map((point, id) => ({ ...point, id }));
    await devtools.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
