/** The journeys of accounts on a site that sends no mail. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, expectNoSidewaysScroll, type Person, test } from './support';
import { expectPlayingAs, expectSignedOut, PASSWORD, submit } from './support/account';

const HEARTS = { game: 'hearts', seats: ['me', 'open', 'bot:beginner', 'bot:beginner'] };

async function register({ page }: Person, username: string) {
  await page.goto('register?next=/account');
  await submit(page, { Username: username, Password: PASSWORD }, 'Make my account');
  await expect(page.getByRole('heading', { name: 'Your account' })).toBeVisible();
}

test('with no mail, people register and the operator’s link resets a password', async ({
  person,
  server,
}) => {
  const ann = await person(undefined, { device: 'phone' });
  const { page } = ann;
  const expectNoTalkOfMail = () =>
    expect(page.getByRole('main')).not.toContainText(/mail|\bsent\b|\bpay/i);
  await page.goto('register');
  await submit(page, { Username: 'Ann B', Password: PASSWORD }, 'Make my account');
  await expect(page.getByRole('alert')).toContainText('no spaces');
  await expectNoTalkOfMail();
  await register(ann, 'Ann');
  await expectNoTalkOfMail();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Sign out', exact: true }).tap();

  await submit(page, { Username: 'ann', Password: 'what was it again' }, 'Sign in');
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await page.getByRole('link', { name: 'Forgot your password?' }).tap();
  await expect(page.getByText('Ask whoever runs this site for a reset link.')).toBeVisible();
  await expectNoTalkOfMail();
  const link = server.admin('reset-link', 'Ann');
  await page.goto(link);
  await submit(page, { 'New password': 'a new password' }, 'Set password and sign in');
  await expectPlayingAs(page, 'Ann');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('This link has been used');
  await ann.startGame({ ...HEARTS, seats: HEARTS.seats.with(1, 'bot:beginner') });
  expect(await ann.nextDecision()).not.toBeNull();
});

test('a large photo is shrunk and shows at the table, and a deleted account does not', async ({
  person,
}) => {
  const [ann, ben] = [await person(), await person('Ben')];
  const { page } = ann;
  await register(ann, 'Annabel');
  const choose = async (name: string, buffer: Buffer) => {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Upload a picture' }).click();
    await (await choosing).setFiles({ name, mimeType: 'image/png', buffer });
  };
  await choose('drawing.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
  await expect(page.getByRole('alert')).toContainText('SVG');
  await choose('photo.png', Buffer.concat([await page.screenshot(), Buffer.alloc(3 << 20)]));
  await expect(page.getByRole('banner').locator('img[src*="avatars"]')).toHaveJSProperty(
    'naturalWidth',
    512,
  );

  const id = await ben.startGame(HEARTS, ann);
  const picture = ben.table.locator('img[src*="avatars"]');
  await expect(picture.first()).toHaveJSProperty('naturalWidth', 512);

  await page.goto('account');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const exported = readFileSync(await (await downloading).path(), 'utf8');
  for (const part of ['Annabel', 'data:image/webp', id]) expect(exported).toContain(part);

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await submit(page, { Password: 'not my password' }, 'Delete for good');
  await expect(page.getByRole('alert')).toHaveText('That is not your password.');
  await submit(page, { Password: PASSWORD }, 'Delete for good');
  await expectSignedOut(page);
  await expect(picture).toHaveCount(0);
  await expect(ben.table).not.toContainText('Annabel');
});

test('preferences and a guest’s games follow an account, whose devices and tokens can be revoked', async ({
  person,
}) => {
  const [laptop, phone] = [await person(), await person('Someone', { device: 'phone' })];
  const { page } = laptop;
  await register(laptop, 'Ann');
  const saved = page.waitForResponse('**/api/me/preferences');
  await page.getByText('Dark', { exact: true }).click();
  await saved;

  const { id } = await phone.createTable(HEARTS);
  await phone.page.goto('sign-in?next=/games');
  await submit(phone.page, { Username: 'Ann', Password: PASSWORD }, 'Sign in');
  await expect(phone.page.locator(`a[href$="/t/${id}"]`)).toBeVisible();
  await expect(phone.page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.reload();
  await page.getByRole('button', { name: /^Sign out Chrome/ }).click();
  await expectSignedOut(phone.page);

  await page.getByRole('button', { name: 'New token' }).click();
  await submit(page, { 'What is it for?': 'My bot' }, 'Make token');
  const headers = { Authorization: `Bearer ${await page.getByLabel('Your token').inputValue()}` };
  expect((await phone.page.request.get('api/me', { headers })).status()).toBe(200);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Revoke My bot' }).click();
  await expect(page.getByText('My bot')).toHaveCount(0);
  expect((await phone.page.request.get('api/me', { headers })).status()).toBe(401);
});

test('a club by invitation sends a visitor to sign in, shows its terms, and leads back', async ({
  person,
  server,
}) => {
  const terms = join(server.data, 'terms.txt');
  writeFileSync(terms, '# House rules\r\nBe <b>kind</b>.\r\n');
  await server.restart({ flags: ['--registration=invitation', '--no-guests', '--terms', terms] });
  const [ann, { page }] = [await person(), await person()];
  await ann.page.goto(server.admin('invite'));
  await submit(ann.page, { Username: 'Ann', Password: PASSWORD }, 'Make my account');
  await expectPlayingAs(ann.page, 'Ann');
  const { id, code } = await ann.createTable(HEARTS);

  await page.goto('terms');
  await expect(page.getByRole('heading', { name: 'House rules' })).toBeVisible();
  await expect(page.getByText('Be <b>kind</b>.')).toBeVisible();
  await page.goto(`join/${code}`);
  await expect(page.getByText('Playing here takes an account.')).toBeVisible();
  await page.getByRole('link', { name: 'Make an account' }).click();
  const invitation = server.admin('invite').replace(/.*#/, '');
  await submit(
    page,
    { 'Invitation code': invitation, Username: 'Ben', Password: PASSWORD },
    'Make my account',
  );
  await expect(page).toHaveURL(new RegExp(`t/${id}$`));
});
