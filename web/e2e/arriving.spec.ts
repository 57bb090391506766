import { expect, test } from './support';

test('a newcomer is playing bots two clicks after the front page', async ({ person }) => {
  const visitor = await person();
  const { page } = visitor;
  await page.goto('');
  await page.getByRole('main').getByRole('link', { name: 'Hearts' }).click();
  await expect(page).toHaveURL(/\/hearts\/$/);
  await page.getByRole('button', { name: 'Play now' }).click();
  expect(await visitor.nextDecision()).toBeTruthy();
  await expect(page).toHaveTitle(/Your turn/);

  const id = visitor.tableId;
  await page.getByRole('link', { name: /Back to Parlor/ }).click();
  await page.getByRole('link', { name: /Your games/ }).click();
  await page
    .getByRole('region', { name: 'Your turn' })
    .getByRole('link', { name: 'Continue' })
    .click();
  await expect(visitor.table).toBeVisible();
  expect(visitor.tableId).toBe(id);
});

test('Chinese and the dark theme last, and reach the table', async ({ person }) => {
  const visitor = await person(undefined, { device: 'phone' });
  const { page } = visitor;
  await page.goto('hearts/');
  await page.getByRole('button', { name: '中文' }).click();
  await page.getByRole('button', { name: '偏好设置' }).click();
  await page.getByRole('radio', { name: '深色' }).check();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('button', { name: '立即开始' }).click();
  await expect(page).toHaveTitle(/轮到你了/);
});

test('wrong addresses and codes lead somewhere', async ({ person }) => {
  const { page } = await person();
  expect((await page.goto('no/such/page'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No such room' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Hearts' })).toBeVisible();
  await page.getByRole('textbox', { name: 'Join code' }).fill('aaaa bbbb');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'No table has that code' })).toBeVisible();
});

test('the Enter that picks a Chinese candidate does not send a name', async ({ person }) => {
  const { page } = await person('Ann');
  await page.goto('');
  await page.getByRole('button', { name: 'Playing as Ann' }).click();
  await page.getByRole('button', { name: 'Change name' }).click();
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.clear();
  const saves: unknown[] = [];
  page.on(
    'request',
    (request) => request.method() === 'PATCH' && saves.push(request.postDataJSON()),
  );

  const input = await page.context().newCDPSession(page);
  await input.send('Input.insertText', { text: '小' });
  // Safari's way: the composition is already over, and only the key code tells.
  await input.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'Enter',
    text: '\r',
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '明' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Playing as 小明' })).toBeVisible();
  expect(saves).toEqual([{ name: '小明' }]);
});
