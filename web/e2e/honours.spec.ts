import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { contest } from './support/contest';

test('a win shows what it earned, and the profile and the achievements keep it', async ({
  person,
}) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  const { page } = ann;
  const id = await contest(ann, bob);
  await ann.open(id);
  await bob.api('POST', `tables/${id}/resign`, {});
  const earned = page.getByRole('region', { name: 'What you earned' });
  await expect(earned).toContainText('+190 XP');
  await expect(earned).toContainText('+20for the win');
  await expect(earned).toContainText('Off the Mark');
  await expectAccessible(page);

  await page.getByRole('list', { name: 'Standings' }).getByRole('link', { name: 'Bob' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bob');
  await expect(page.getByRole('article', { name: 'Snell' })).toContainText('Games1Wins0');
  // The result has shown them, so they are not announced again.
  await expect(page.getByRole('complementary')).toBeHidden();

  await page.getByRole('button', { name: 'Playing as Ann' }).click();
  await page.getByRole('link', { name: 'Your profile' }).click();
  await expect(page.getByRole('main')).toContainText('190 / 250 XP');
  const snell = page.getByRole('article', { name: 'Snell' });
  await snell.getByLabel('Opponents').selectOption('Against people');
  await expect(snell).toContainText('Win rate100%');
  for (const name of ['Ratings', 'Finished games'])
    await expect(page.getByRole('region', { name, exact: true })).toContainText('Snell');
  await expectAccessible(page);

  await snell.getByRole('link', { name: /achievements/ }).click();
  const tier = page.getByRole('listitem').filter({ hasText: 'Lens Grinder' });
  await expect(tier).toContainText('1 / 10');
  await expect(page.getByRole('region', { name: 'Hidden' })).toContainText('A secret');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Hearts/ }).click();
  await expect(page.getByRole('main')).toContainText('Shoot the moon 5 times.');
});

test('an achievement earned elsewhere is announced, and a profile can be closed', async ({
  person,
}) => {
  const ann = await person('Ann', {
    device: 'phone',
    preferences: { language: 'zh' },
    timezone: 'Asia/Shanghai',
  });
  const bob = await person('Bob');
  const id = await contest(ann, bob);
  await ann.page.goto('u');
  await expect(ann.page.getByRole('main')).toContainText('还没有完成的对局。');
  const mine = () => ann.api<{ utc_offset: number; unseen: unknown[] }>('GET', 'me/honours');
  await expect.poll(async () => (await mine()).utc_offset).toBe(480);

  await bob.api('POST', `tables/${id}/resign`, {});
  const announcement = ann.page.getByRole('complementary', { name: /新成就/ });
  await expect(announcement).toBeVisible();
  await expect(ann.page.getByRole('region', { name: '最新成就' })).toContainText('旗开得胜');
  await expectNoSidewaysScroll(ann.page);
  await announcement.getByRole('button', { name: '知道了' }).click();
  await expect.poll(async () => (await mine()).unseen).toEqual([]);

  const closing = ann.page.waitForResponse((answer) => answer.request().method() === 'PATCH');
  await ann.page.getByText('仅自己').click();
  await closing;
  await bob.page.goto(ann.page.url());
  await expect(bob.page.getByRole('main')).toContainText('This profile is private.');
  await ann.api('DELETE', 'me', {});
  await bob.page.reload();
  await expect(bob.page.getByRole('heading', { level: 1 })).toHaveText('Nobody here');
});
