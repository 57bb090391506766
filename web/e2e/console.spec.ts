/** The operator's console. */
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';
import { expectPlayingAs, PASSWORD, submit } from './support/account';
import { press, register } from './support/community';

test('an operator looks after people, tables, the announcement and backups', async ({
  person,
  server,
}) => {
  const [olga, ann, newcomer] = await Promise.all([
    person(),
    person(undefined, { device: 'phone', preferences: { language: 'zh' } }),
    person(),
  ]);
  await Promise.all([register(olga, 'Olga'), register(ann, 'Ann')]);
  server.admin('grant', 'Olga');
  await server.restart({
    flags: ['--registration', 'invitation', '--backup-key', server.backupKey()],
  });
  await ann.startGame({ game: 'hearts', seats: ['me', 'bot:beginner', 'me', 'me'] });
  const { page } = olga;
  const open = (name: string) =>
    page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
  const issuedLink = async () => {
    const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    await press(olga, 'Close');
    return link;
  };

  await page.goto('console');
  await expect(page.getByText('1 in play, 0 waiting')).toBeVisible();
  await expectAccessible(page);
  await open('Live tables');
  await expect(page.getByText(/Hearts · In play · Private/)).toBeVisible();

  await open('Announcement');
  await submit(page, { 'In English': 'Back at <b>ten</b>', 'In Chinese': '十点维护' }, 'Put it up');
  const banner = ann.page.getByRole('complementary', { name: '公告' });
  await expect(banner).toHaveText('十点维护');
  await banner.getByRole('button').click();
  await expect(banner).toBeHidden();

  await open('Invitations');
  await press(olga, 'New invitation');
  await submit(page, { 'For whom (optional)': 'Next door' }, 'Make the link');
  await newcomer.page.goto(await issuedLink());
  await expect(page.getByText('Next door')).toBeVisible();
  await expect(newcomer.page.getByText('Back at <b>ten</b>')).toBeVisible();
  await submit(newcomer.page, { Username: 'Ben', Password: PASSWORD }, 'Make my account');
  await expectPlayingAs(newcomer.page, 'Ben');

  await open('People');
  await page.getByRole('searchbox').fill('an');
  await press(olga, 'Change the role of Ann');
  await press(olga, 'Appoint');
  await expect(page.getByRole('listitem').filter({ hasText: 'Ann' })).toContainText('Moderator');
  await press(olga, 'Reset link for Ann');
  await press(olga, 'Make the link');
  expect(await issuedLink()).toContain(`${server.url}reset#`);
  await expectAccessible(page);

  await open('Backups');
  await press(olga, 'Back up now');
  await press(olga, 'Verify');
  await expect(page.getByText(/It restores.*Games replayed: 1/)).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^age-encryption/);

  // A moderator gets the panels of that role alone.
  await ann.page.goto('console/backups');
  await expect(ann.page.getByText('Olga 为 Ann 生成了重置链接')).toBeVisible();
  await expect(ann.page.getByRole('link', { name: '备份', exact: true })).toBeHidden();
  await expect(banner).toBeHidden();
  await expectNoSidewaysScroll(ann.page);
});
