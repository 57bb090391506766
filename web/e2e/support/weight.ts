import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import type { Person } from './person';

export interface Weight {
  front: number;
  /** All that is fetched after the front page. */
  game: number;
}

/** Bytes of gzipped script that a newcomer fetches on the way from the front page to a first decision. */
export async function weighWayTo(game: string, visitor: Person): Promise<Weight> {
  const { page } = visitor;
  const scripts = new Map<string, Promise<Buffer>>();
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.set(response.url(), response.body());
  });
  const fetched = async () => {
    await page.waitForLoadState('networkidle');
    const bodies = await Promise.all(scripts.values());
    return bodies.reduce((sum, script) => sum + gzipSync(script).length, 0);
  };

  await page.goto('');
  const link = page.getByRole('main').locator(`a[href$="/${game}/"]`);
  await expect(link).toBeVisible();
  const front = await fetched();
  await link.click();
  await page.getByRole('button', { name: 'Play now' }).click();
  await visitor.nextDecision();
  return { front, game: (await fetched()) - front };
}
