/** Every game on a phone, for someone who sees no colour. */
import type { Locator, Page } from '@playwright/test';
import { expect, type Person, test } from '../support';
import { handCards, offeredCards } from '../support/cardTable';
import { everyGame, type Game, type GameId } from '../support/games';
import type { Match } from '../support/match';
import { difference, type Outline, outlineAt, outlineOf, surroundings } from '../support/outlines';
import { square } from '../support/snell';

/** Two outlines that differ in fewer points than this may be one shape. */
const DISTINCT = 25;
/** The suit's sign below the rank. */
const CORNER = '5 33 19 19';

type Outlines = Record<string, Outline>;

function expectDistinct(outlines: Outlines): void {
  const all = Object.entries(outlines);
  for (const [at, [name, outline]] of all.entries()) {
    for (const [otherName, other] of all.slice(at + 1))
      expect.soft(difference(outline, other), `${name}, ${otherName}`).toBeGreaterThan(DISTINCT);
  }
}

async function outlinesOf(svgs: Locator, count: number): Promise<Outlines> {
  await expect(svgs).toHaveCount(count);
  const outlines: Outlines = {};
  for (const [at, svg] of (await svgs.all()).entries()) outlines[at] = await outlineOf(svg);
  return outlines;
}

/** Plays on, at one table after another, until each suit has been on the board. */
async function suits(ann: Person, open: () => Promise<Match>): Promise<Outlines> {
  const outlines: Outlines = {};
  for (let match = await open(); ;) {
    for (const suit of 'CDHS') {
      const face = ann.page.getByRole('main').locator(`[data-face$=${suit}] > svg`).first();
      if (await face.isVisible()) outlines[suit] ??= await outlineOf(face, CORNER);
    }
    if (Object.keys(outlines).length === 4) return outlines;
    await match.playPast(ann);
    await match.playUpTo(ann);
    if ((await ann.state()).status === 'over') match = await open();
    await ann.expectCurrent();
  }
}

/** What a player has to tell apart. `open` gives a new table that waits for them. */
const KINDS: Record<GameId, typeof suits> = {
  hearts: suits,
  euchre: suits,
  golf: suits,
  async gems({ page }, open) {
    await open();
    return outlinesOf(page.getByRole('region', { name: 'Bank' }).locator('svg'), 6);
  },
  async snell({ page }, open) {
    await open();
    const sides = page.getByRole('region', { name: /^(White|Black)$/ });
    const holdings = sides.getByLabel(/^(Reserve|The King|The Shooter)/);
    return outlinesOf(holdings.locator('> svg'), 6);
  },
  async eras(ann) {
    const { page } = ann;
    const seats = ['me', ...Array<string>(7).fill('bot:beginner')];
    await ann.startGame({ game: 'eras', seats });
    await ann.expectCurrent();
    const { view } = await ann.state<{ territories: { owner: number }[] }>();
    const outlines: Outlines = {};
    for (const [at, { owner }] of view.territories.entries())
      outlines[owner] ??= await outlineOf(
        page.locator('[data-territory] > svg:first-of-type').nth(at),
      );
    expect(Object.keys(outlines)).toHaveLength(seats.length);
    return outlines;
  },
};

/** One thing as it is, and as it would be with the state of another that may not be chosen. */
async function withAndWithout(open: Locator, barred: Locator, state: string): Promise<Outlines> {
  const [page, place] = [open.page(), await surroundings(open)];
  const legal = await outlineAt(page, place);
  const value = (await barred.getAttribute(state)) ?? '';
  await open.evaluate((it, [name, value]) => it.setAttribute(name, value), [state, value] as const);
  return { legal, illegal: await outlineAt(page, place) };
}

/** Plays on until some cards may be played and others may not. */
async function playableCard(ann: Person, open: () => Promise<Match>): Promise<Outlines> {
  const [offered, barred] = [
    offeredCards(ann.page),
    handCards(ann.page).and(unavailable(ann.page)),
  ];
  for (let match = await open(); (await offered.count()) * (await barred.count()) === 0;) {
    await ann.moveByApi();
    await match.playUpTo(ann);
    if ((await ann.state()).status === 'over') match = await open();
    await ann.expectCurrent();
  }
  return withAndWithout(offered.first(), barred.first(), 'class');
}

const unavailable = (page: Page) => page.locator('[aria-disabled=true]');

const TARGETS: Record<GameId, typeof suits> = {
  hearts: playableCard,
  euchre: playableCard,
  async gems({ page }, open) {
    await open();
    const pile = (gem: string) =>
      page.getByRole('region', { name: 'Bank' }).locator(`[data-gem=${gem}]`);
    return withAndWithout(pile('blue'), pile('gold'), 'data-offered');
  },
  async golf({ page }, open) {
    await open();
    const [card, stock] = [page.locator('[data-position="0"]'), page.locator('[data-pile=stock]')];
    return withAndWithout(card, stock, 'aria-disabled');
  },
  async snell(ann, open) {
    await open();
    const { page } = ann;
    const place = await surroundings(square(page, 'd5'));
    await square(page, 'g5').tap();
    const illegal = await outlineAt(page, place);
    await square(page, 'e5').tap();
    await expect(square(page, 'd5')).toHaveAttribute('data-open', 'true');
    return { legal: await outlineAt(page, place), illegal };
  },
  async eras({ page }, open) {
    await open();
    const mine = page.locator('[data-territory][data-emphasis=option]');
    const others = page.locator('[data-territory]:not([data-emphasis=option])');
    return withAndWithout(mine.first(), others.first(), 'data-emphasis');
  },
};

/** The words on the board while the viewer is to move, and while another is. */
const TURN: Record<GameId, [mine: RegExp, theirs: RegExp]> = {
  gems: [/^Your turn$/, /^Bob is to move$/],
  hearts: [/^Your (turn|lead)/, /^(Bob|Cy|Di) to play$/],
  euchre: [/^(Your (turn|lead)|Make|Name|All five|Choose|As dealer)/, /^(Bob|Cy|Di) (to|may) /],
  golf: [/^(Draw|Take|Turn)/, /^(Bob’s turn|Waiting for Bob)/],
  snell: [/^Your move$/, /^Bob is thinking/],
  eras: [/^Place \d+/, /Bob is moving$/],
};

async function expectTurnInWords(ann: Person, { id }: Game, match: Match): Promise<void> {
  const words = (text: RegExp) => ann.page.getByRole('main').getByText(text).first();
  const [mine, theirs] = TURN[id].map(words) as [Locator, Locator];
  await match.play(ann);
  await match.playPast(ann);
  await expect(theirs).toBeInViewport();
  await match.playUpTo(ann);
  await expect(mine).toBeInViewport();
  await expect(theirs).toBeHidden();
}

for (const [title, game] of everyGame('kinds, legal targets and the turn need no colour', 'gems'))
  test(title, async ({ person, start }) => {
    const ann = await person('Ann', { device: 'phone' });
    const open = async () => {
      const match = await start(game, [ann]);
      await match.playUpTo(ann);
      await ann.open(match.id);
      await ann.expectCurrent();
      await ann.page.getByRole('main').getByRole('button').first().waitFor();
      return match;
    };
    expectDistinct(await KINDS[game.id](ann, open));
    expectDistinct(await TARGETS[game.id](ann, open));
    await expectTurnInWords(ann, game, await open());
  });

test('the comparison takes one shape in two colours for the same', async ({ person }) => {
  const { page } = await person();
  const disc = (fill: string) =>
    `<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r=".8" fill="${fill}"/></svg>`;
  await page.setContent(disc('#b02a30') + disc('#f0f0a0'));
  const [red, yellow] = Object.values(await outlinesOf(page.locator('svg'), 2));
  expect(red?.edges).toContain(true);
  expect(red && yellow && difference(red, yellow)).toBeLessThan(DISTINCT);
});
