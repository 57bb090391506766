import { expect, expectAccessible, expectNoSidewaysScroll, type Person, test } from './support';
import { Checkout } from './support/checkout';
import { press, register } from './support/community';
import { contest } from './support/contest';

const balanceOf = ({ page }: Person) => page.getByTestId('balance');

test('gold won at play buys a card back, which the other player sees at once', async ({
  person,
}) => {
  const [ann, ben] = [await person(), await person('Ben', { device: 'phone' })];
  await register(ann, 'Ann');
  const { page } = ann;

  await test.step('a guest can look, and an empty purse cannot buy', async () => {
    await ben.page.goto('shop?shelf=cards');
    await press(ben, /^Tartan/);
    await expect(ben.page.getByRole('link', { name: 'Make an account to buy' })).toBeVisible();
    await expectNoSidewaysScroll(ben.page);
    await page.goto('shop?shelf=cards');
    await press(ann, /^Tartan/);
    await expect(page.getByText('You need 100 more gold.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Buy for' })).toBeDisabled();
  });

  for (let win = 0; win < 4; win++)
    await ben.api('POST', `tables/${await contest(ann, ben)}/resign`, {});
  const seats = ['me', 'open', 'bot:beginner', 'bot:beginner'];
  const { id, code } = await ann.createTable({ game: 'hearts', seats });
  await ben.api('POST', 'tables/join', { code });
  await ann.api('POST', `tables/${id}/start`, {});
  await ben.open(id);
  const tartan = ben.page.locator('image[href$="looks/back-tartan.svg"]');

  await press(ann, /^Buy for/);
  await expect(page.getByText('It is yours.')).toBeVisible();
  await expect(tartan).toHaveCount(0);
  await press(ann, 'Equip');
  await expect(ben.page.getByRole('group', { name: /Ann/ }).locator(tartan)).toHaveCount(13);
  await expect(tartan).toHaveCount(13);
  expect((await page.request.get('looks/back-tartan.svg')).headers()['content-type']).toContain(
    'svg',
  );
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Gold', exact: true }).click();
  const ledger = page.getByRole('region', { name: 'Ledger' }).getByRole('listitem');
  await expect(ledger.filter({ hasText: 'Win Snell' })).toHaveCount(4);
  await expect(ledger.filter({ hasText: 'Bought Tartan' })).toContainText('−100');
  await page.getByRole('link', { name: 'Loadout' }).click();
  await page.getByRole('combobox', { name: 'Card back' }).selectOption('Standard');
  await expect(tartan).toHaveCount(0);
});

test('a pack is paid for and refunded, and an operator makes good the debt', async ({
  person,
  server,
}) => {
  const checkout = new Checkout(server);
  await checkout.start();
  try {
    const ann = await person(undefined, { device: 'phone', preferences: { language: 'zh' } });
    const olga = await person();
    await register(ann, 'Ann');
    await register(olga, 'Olga');
    server.admin('grant', 'Olga');
    const { page } = ann;
    await checkout.serveTo(page);

    await page.goto('shop/gold');
    await press(ann, '以 US$1.99 购买 500 金币');
    await page.getByRole('link', { name: 'Paid 199' }).click();
    await expect(page.getByText('谢谢！500 金币已到账。')).toBeVisible();
    expect(await checkout.tell('checkout.session.completed', checkout.session)).toBe(200);
    await expect(balanceOf(ann)).toHaveText('500');
    await expectNoSidewaysScroll(page);

    await test.step('a bought emote goes into a slot, and from there into chat', async () => {
      await page
        .getByRole('navigation', { name: '商店' })
        .getByRole('link', { name: '商店' })
        .click();
      await press(ann, /^牌桌闲谈/);
      await press(ann, /^购买/);
      await page.getByRole('link', { name: '放入表情栏' }).click();
      await press(ann, /^第 3 栏/);
      const saved = page.waitForResponse('**/api/me/emotes');
      await press(ann, '喝口茶');
      await saved;
      await expectAccessible(page);
      await Promise.all([page.goto('lobby'), olga.page.goto('lobby')]);
      await press(ann, '表情');
      await press(ann, '喝口茶');
      const said = olga.page.getByRole('log', { name: 'Messages' });
      await expect(said).toContainText('Tea break');
      await expect(said.locator('image[href$="emote-tea.svg"]')).toBeAttached();
    });

    await page.goto('shop/gold');
    await expect(balanceOf(ann)).toHaveText('350');
    await checkout.tell('charge.refunded', {
      payment_intent: 'pi_1',
      amount_refunded: 199,
      refunded: true,
    });
    await expect(page.getByText('你欠 150 金币')).toBeVisible();

    await olga.page.goto('console/gold');
    await expect(olga.page.getByRole('region', { name: 'Orders', exact: true })).toContainText(
      'Refunded Ann',
    );
    await olga.page.getByLabel('Username or id').fill('ann');
    await press(olga, 'Look up');
    await olga.page.getByLabel('Gold to add').fill('150');
    await olga.page.getByLabel('Reason').fill('Goodwill');
    await press(olga, 'Adjust');
    await expect(olga.page.getByRole('region', { name: 'Adjustments' })).toContainText('by Olga');
    await expectAccessible(olga.page);
    await expect(balanceOf(ann)).toHaveText('0');
    await expect(page.getByRole('region', { name: '账本' })).toContainText('Goodwill');
  } finally {
    checkout.dispose();
  }
});
