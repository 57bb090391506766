/** What a test that holds for every game needs to know of each. */
import { expect, type Locator } from '@playwright/test';
import type { View as ErasView } from '../../src/games/eras/types.gen';
import type { View as GemsView } from '../../src/games/gems/types.gen';
import type { View as GolfView } from '../../src/games/golf/types.gen';
import type { View as SnellView } from '../../src/games/snell/types.gen';
import { actions, offeredCards } from './cardTable';
import { General } from './eras';
import * as gems from './gems';
import type { Person } from './person';
import * as snell from './snell';

export type GameId = 'gems' | 'hearts' | 'euchre' | 'golf' | 'snell' | 'eras';

export interface Game {
  id: GameId;
  /** The fewest that it takes. */
  seats: number;
  /** For a short game, in which each seat still has three turns or more. */
  options: object;
  /** A plan that makes several kinds of move, and brings the game to its end. */
  choose(view: unknown, moves: string[], seat: number): string;
  /** Puts a move together on a page in English, and gives the control whose press sends it. */
  draft(person: Person, move: string): Promise<Locator>;
}

const starting = (moves: string[], start: string) => moves.filter((move) => move.startsWith(start));

/** The first move with the first of these beginnings that is on offer, or else the very first. */
function first(moves: string[], ...starts: string[]): string {
  return [...starts, ''].flatMap((start) => starting(moves, start))[0] ?? '';
}

async function draftCard({ page, press, confirms }: Person, move: string): Promise<Locator> {
  const card = page.locator(`button[data-card="${move.slice(-2)}"]`);
  if (!confirms) return card;
  await press(card);
  return actions(page);
}

/** Neither beam meets a piece, until Black turns the Shooter on its own King. */
const SNELL = {
  position: 'Sh1w,Ke3,Pc4n,Pe5n,Mg5ne,md6ne,pf6s,ph7s,kc8,sc10e w 7+0/7+0 00/00 0',
  plies: '@a5ne @j6sw e5-d5 f6-g6 c4cw h7cw g5=e3 g6-f6 d5-e5 h7ccw e5-d5 c10cw'.split(' '),
};

export const GAMES: Record<GameId, Game> = {
  gems: {
    id: 'gems',
    seats: 2,
    options: {},
    choose({ round }: GemsView, moves) {
      const opening = starting(moves, ['reserve deck1', 'reserve 1'][round - 1] ?? '-')[0];
      const takes = starting(moves, 'take');
      return (
        opening ?? starting(moves, 'buy').at(-1) ?? takes[round % takes.length] ?? first(moves)
      );
    },
    draft: ({ page, press, confirms }, move) => gems.draft(page, move, press, confirms),
  },

  hearts: {
    id: 'hearts',
    seats: 4,
    options: { hands: 1 },
    choose: (_, moves) => first(moves),
    async draft(person, move) {
      const { page, press } = person;
      if (move.startsWith('play')) return draftCard(person, move);
      await offeredCards(page).first().waitFor();
      while (!(await actions(page).isVisible())) await press(offeredCards(page).first());
      return actions(page);
    },
  },

  euchre: {
    id: 'euchre',
    seats: 4,
    options: { hands: 2 },
    // Only the first seat names trumps, so that it is sure to bid.
    choose: (_, moves, seat) => first(moves, seat === 0 ? 'call' : 'pass', 'partner'),
    async draft(person, move) {
      if (/^(play|discard)/.test(move)) return draftCard(person, move);
      const bid = person.page.locator(`button[data-move="${move}"]`);
      if (person.confirms) await person.press(bid);
      return bid;
    },
  },

  golf: {
    id: 'golf',
    seats: 2,
    options: { holes: 1 },
    choose({ turns, seats }: GolfView, moves, seat) {
      const faceDown = `swap ${seats[seat]?.grid.cards.indexOf(null)}`;
      if (turns < 2) return first(moves, 'draw stock', 'toss');
      return first(moves, turns < 4 ? 'draw discard' : 'draw stock', faceDown);
    },
    async draft({ page, press, confirms }, move) {
      const [verb, what] = move.split(' ');
      const pile = (name = 'discard') => page.locator(`[data-pile=${name}]`);
      let target =
        verb === 'draw' || verb === 'toss' ? pile(what) : page.locator(`[data-position="${what}"]`);
      if (move === 'draw discard') {
        // The page sends it together with its swap.
        await press(target);
        target = page.locator('[data-position][aria-label*=face-down]').first();
      }
      if (!confirms) return target;
      await press(target);
      return page.getByTestId('dock').getByRole('button', { name: 'Confirm' });
    },
  },

  snell: {
    id: 'snell',
    seats: 2,
    options: { position: SNELL.position },
    choose: ({ plies }: SnellView, moves) => first(moves, SNELL.plies[plies] ?? ''),
    async draft({ page, press }, move) {
      await snell.draft(page, move, press);
      const fire = snell.control(page, /^(Fire|Swap)$/);
      await expect(fire).toBeEnabled();
      return fire;
    },
  },

  eras: {
    id: 'eras',
    seats: 2,
    options: { map: 'risorgimento', round_limit: 4 },
    // The largest amount comes last, and is the one that the page proposes. Only the first seat fights.
    choose({ turn, round }: ErasView, moves, seat) {
      const most = (verb: string) => starting(moves, verb).at(-1);
      const bold = seat === 0 && round === 1;
      const assault = bold && !turn?.captured ? starting(moves, 'assault')[0] : undefined;
      return (
        most('place') ?? most('occupy') ?? assault ?? (bold ? most('fortify') : undefined) ?? 'end'
      );
    },
    async draft(person, move) {
      await person.page.keyboard.press('Escape');
      return (await General.of(person)).draft(move);
    },
  },
};

/** A test's title for each game. The usual run has one of them, and the others are tagged `@slow`. */
export function everyGame(
  title: string,
  usual: GameId,
  only = Object.keys(GAMES) as GameId[],
): [title: string, game: Game][] {
  return only.map((id) => [`${title} (${id})${id === usual ? '' : ' @slow'}`, GAMES[id]]);
}
