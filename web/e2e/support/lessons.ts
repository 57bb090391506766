/** Takes a lesson through each game's own controls. */
import { expect, type Page } from '@playwright/test';
import type { components } from '../../src/api/schema.gen';
import type { Person } from './person';
import { playSnell, press } from './snell';

const GEMS: Record<string, string> = { W: 'white', B: 'blue', G: 'green', R: 'red', K: 'black' };

export const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });

/** The controls that make a step's moves, in the order in which they are pressed. */
function controls(page: Page, game: string, moves: string[]) {
  const marked = (kind: string, value = '') => page.locator(`button[data-${kind}="${value}"]`);
  const button = (name: RegExp) => page.getByRole('button', { name });
  const [verb = '', first = '', second = ''] = moves[0]?.split(' ') ?? [];
  const objects = moves.map((move) => move.split(' ')[1] ?? 'discard');
  if (game === 'golf')
    return objects.map((object) => marked(/\d/.test(object) ? 'position' : 'pile', object));
  switch (verb) {
    case 'pass':
      return [...objects.toReversed().map((card) => marked('card', card)), button(/^Pass left/)];
    case 'play':
    case 'discard':
      return [marked('card', first)];
    case 'take':
      return [...[...first].map((gem) => marked('gem', GEMS[gem])), button(/^Take/)];
    case 'buy':
      return [marked('card', first), button(/^Buy/)];
    case 'reserve':
      return [marked('card', first), button(/^Reserve/)];
    case 'place':
      return [marked('territory', first), button(/^Place/)];
    case 'attack':
      return [marked('territory', second), button(/^Roll once/)];
    case 'assault':
      return [button(/^Assault/)];
    case 'occupy':
      return [button(/^Move in/)];
    case 'end':
      return [button(/^End/)];
    case 'fortify':
      return [marked('territory', first), marked('territory', second), button(/^Move/)];
    default:
      return [marked('move', moves[0])];
  }
}

/** Reads every remark and makes every move. `look` is called at each remark. */
export async function takeLesson(
  person: Person,
  game: string,
  look?: (remark: string) => Promise<void>,
): Promise<void> {
  const { page } = person;
  const { steps } = await person.api<components['schemas']['LessonScript']>(
    'GET',
    `lessons/${game}`,
  );
  for (const [step, { say, play }] of steps.entries()) {
    await expect(coach(page)).toHaveAttribute('data-step', String(step));
    for (const [index, { text, show }] of say.entries()) {
      if (index > 0) await press(coach(page).getByRole('button', { name: 'Next' }));
      await expect(coach(page)).toContainText(text.en);
      await expect(page.locator('[data-pointed]')).toHaveCount(show.length);
      await look?.(`${step}-${index}`);
    }
    const moves = play.map(({ move }) => move);
    if (game === 'snell') await playSnell(page, moves.join());
    else for (const control of controls(page, game, moves)) await press(control);
  }
}
