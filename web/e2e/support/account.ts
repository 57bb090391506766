import { expect, type Page } from '@playwright/test';

export const PASSWORD = 'correct horse battery';

/** Fills fields by their exact labels, and presses a button. */
export async function submit(
  page: Page,
  fields: Record<string, string>,
  button: string,
): Promise<void> {
  for (const [label, text] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByRole('button', { name: button, exact: true }).click();
}

export async function expectPlayingAs(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('button', { name: `Playing as ${name}` })).toBeVisible();
}

export async function expectSignedOut(page: Page): Promise<void> {
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
}
