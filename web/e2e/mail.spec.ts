/** The journeys of accounts on a site that sends mail. */
import { expect, expectAccessible } from './support';
import { expectPlayingAs, expectSignedOut, PASSWORD, submit } from './support/account';
import { codeIn, test } from './support/mail';

const ANN = 'ann@example.org';

test('a guest registers with a code, keeps their game, resets, changes address and leaves @smtp', async ({
  person,
  smtp,
  server,
}) => {
  const ann = await person('Someone');
  const { page } = ann;
  const { id } = await ann.createTable({ game: 'hearts', seats: ['me', 'open', 'open', 'open'] });
  await page.goto(`t/${id}`);
  await page.getByRole('button', { name: 'Playing as Someone' }).click();
  await page.getByRole('link', { name: 'Make an account' }).click();
  await submit(
    page,
    { Email: ' Ann@Example.org', Username: 'Ann', Password: PASSWORD },
    'Email me a code',
  );
  const mail = await smtp.take(ANN, /code to join/);
  expect(mail.headers).toMatchObject({
    from: 'Parlor <parlor@club.example>',
    'reply-to': 'host@club.example',
  });
  expect(mail.html).toContain(codeIn(mail));
  await expect(page.getByRole('button', { name: /Send again in/ })).toBeDisabled();
  await submit(page, { Code: '12' }, 'Make my account');
  await expect(page.getByRole('alert')).toHaveText('That is not the code. Tries left: 4.');
  await expectAccessible(page);
  await submit(page, { Code: codeIn(mail).replace(/^.../, '$& ') }, 'Make my account');
  await expect(page).toHaveURL(new RegExp(`t/${id}$`));
  await expect(page.getByText('Hosted by Ann')).toBeVisible();
  await smtp.take(ANN, /Welcome/);

  const phone = (await person(undefined, { device: 'phone', preferences: { language: 'zh' } }))
    .page;
  await phone.goto('sign-in');
  await phone.getByRole('link', { name: '忘记密码？' }).tap();
  await submit(phone, { 邮箱: ANN }, '发送验证码');
  const code = codeIn(await smtp.take(ANN, /密码重置验证码/));
  await submit(phone, { 验证码: code, 新密码: '一句 更长 的 新密码 啊' }, '设置密码并登录');
  // The account's language prevails, and the older session ends with no reload.
  await expectPlayingAs(phone, 'Ann');
  await expectSignedOut(page);

  await phone.goto('account');
  await phone.getByRole('button', { name: 'Change email' }).tap();
  await submit(
    phone,
    { 'New email': 'new@example.org', Password: '一句 更长 的 新密码 啊' },
    'Email me a code',
  );
  await submit(phone, { Code: codeIn(await smtp.take('new@example.org', /confirm/)) }, 'Save');
  await expect(phone.getByText('new@example.org', { exact: true })).toBeVisible();
  await smtp.take(ANN, /has changed/);

  const stored = await phone.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const secret of [code, codeIn(mail), PASSWORD, '新密码'])
    expect(stored + server.output).not.toContain(secret);

  await phone.getByRole('button', { name: 'Delete my account' }).tap();
  await submit(phone, { Password: '一句 更长 的 新密码 啊' }, 'Delete for good');
  await expectSignedOut(phone);
});

test('nothing goes in plain text to a server that cannot start TLS @smtp', async ({
  person,
  smtp,
  server,
}) => {
  await server.restart({ flags: smtp.flags });
  const { page } = await person();
  await page.goto('reset');
  await submit(page, { Email: ANN }, 'Email me a code');
  await expect(page.getByRole('alert')).toContainText('The mail could not be sent');
  expect(smtp.mails).toEqual([]);
});
