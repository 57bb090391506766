/** Makes any move of Eras of Empire through the board's controls, in either language. */
import { expect, type Locator, type Page } from '@playwright/test';
import en from '../../src/games/eras/locales/en.json' with { type: 'json' };
import zh from '../../src/games/eras/locales/zh.json' with { type: 'json' };
import type { Era, MapFile, Text, View } from '../../src/games/eras/types.gen';
import type { Person } from './person';
import { byKeyboard } from './press';

export const EVERY_SWITCH = {
  fog: true,
  factions: true,
  tech: true,
  economy: true,
  naval: true,
  stability: true,
  events: true,
};

const either = (...texts: string[]) => {
  const literal = (text: string) => text.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  return new RegExp(`^(${texts.map((text) => literal(text).replace(/{{\w+}}/g, '.+')).join('|')})`);
};
const ASKED_AGAIN = either(en.confirm, zh.confirm, en.end.spread, zh.end.spread);
const named = (text: Text | undefined) => either(text?.en ?? '?', text?.zh ?? '?');

/** A button by its text, whatever values fill it in. */
export function button(within: Page | Locator, text: (texts: typeof en | typeof zh) => string) {
  return within.getByRole('button', { name: either(text(en), text(zh)) });
}

/** Where a marker can be tapped, once it has been drawn. Runs in the page. */
async function surfaceOf(marker: Element): Promise<string> {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const { left, right, top, bottom } = marker.getBoundingClientRect();
  // A tap goes to the middle of as much as the window shows.
  const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
  const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  const onTop = marker.contains(document.elementFromPoint(x, y));
  return (onTop && marker.closest<HTMLElement>('[data-atlas]')?.dataset.atlas) || 'list';
}

export class General {
  readonly person: Person;
  readonly page: Page;
  readonly map: MapFile;
  readonly era: Era;
  readonly orders: Locator;
  readonly dialog: Locator;
  /** The moves that the page has sent. */
  readonly sent: string[];
  /** Where territories have been tapped: `map`, `globe`, `list`. */
  readonly surfaces = new Set<string>();

  private constructor(person: Person, map: MapFile, era: Era, sent: string[]) {
    this.person = person;
    this.page = person.page;
    this.map = map;
    this.era = era;
    this.sent = sent;
    this.orders = this.page.getByRole('region', { name: either(en.orders, zh.orders) });
    this.dialog = this.page.getByRole('dialog');
  }

  /** `start` opens the table; the page's socket is listened to from before then. */
  static async at(person: Person, start: () => Promise<unknown>): Promise<General> {
    const sent: string[] = [];
    person.page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const { action } = JSON.parse(String(payload)) as {
          action?: { type: string; move: string };
        };
        if (action?.type === 'move') sent.push(action.move);
      }),
    );
    await start();
    return General.of(person, sent);
  }

  /** At a table that is open already. */
  static async of(person: Person, sent: string[] = []): Promise<General> {
    const { settings } = (await person.state<View>()).view;
    const map = await person.api<MapFile>('GET', `games/eras/assets/map-${settings.map}`);
    const era = await person.api<Era>('GET', `games/eras/assets/era-${settings.era}`);
    return new General(person, map, era, sent);
  }

  marker(id: string): Locator {
    return this.page.locator(`[data-territory="${id}"]`);
  }

  press(control: Locator): Promise<void> {
    return this.person.press(control);
  }

  /** Presses a button that may ask again. */
  async #insist(control: Locator): Promise<void> {
    const element = await control.elementHandle();
    const before = await element?.textContent();
    await this.press(control);
    const after = (await element?.textContent()) ?? '';
    if (after !== before && ASKED_AGAIN.test(after))
      await this.press(this.page.getByRole('button', { name: ASKED_AGAIN }));
  }

  async open(panel: keyof typeof en.panels): Promise<void> {
    await this.press(
      button(this.page.getByTestId('eras').getByRole('navigation'), (t) => t.panels[panel]),
    );
  }

  /** Taps a territory's marker, or its line in the list for the keyboard or if the marker is out of sight. */
  async pick(id: string): Promise<void> {
    const marker = this.marker(id);
    const surface = this.person.press === byKeyboard ? 'list' : await marker.evaluate(surfaceOf);
    this.surfaces.add(surface);
    if (surface !== 'list') return this.press(marker);
    await this.open('territories');
    const name = (await marker.getAttribute('aria-label')) ?? '';
    await this.press(this.dialog.getByRole('button', { name, exact: true }));
  }

  /** Points at the territories among a move's words, and sets its amount. */
  async #point(words: string[]): Promise<void> {
    for (const word of words) {
      const slider = this.orders.getByRole('slider');
      if (!/^\d+$/.test(word)) {
        if ((await this.marker(word).getAttribute('aria-pressed')) !== 'true')
          await this.pick(word);
      } else if ((await slider.isVisible()) && (await slider.inputValue()) !== word)
        await slider.fill(word);
    }
  }

  /** The line of a panel that bears a name. */
  #line(name: RegExp): Locator {
    return this.dialog
      .locator('div:has(> p > b)')
      .filter({ has: this.page.locator('b', { hasText: name }) });
  }

  #abilityName(id: string): RegExp {
    const unlocked = this.era.nodes
      .flatMap(({ effects }) => effects)
      .flatMap((effect) => (effect.kind === 'unlock_ability' ? effect.ability : []));
    const abilities = [...this.era.factions.map(({ ability }) => ability), ...unlocked];
    return named(abilities.find((ability) => ability.id === id)?.name);
  }

  /** Makes the move, and checks that it is the very one that the page sent. */
  async play(move: string): Promise<void> {
    const count = this.sent.length;
    await this.orders.press('Escape');
    await this.#operate(move);
    await expect.poll(() => this.sent.slice(count), { intervals: [20] }).toEqual([move]);
  }

  /** Puts one of the usual orders together, and gives the control that sends it. */
  async draft(move: string): Promise<Locator> {
    const [verb, ...words] = move.split(' ');
    const { orders, page } = this;
    if (verb === 'end') {
      const names = [en, zh].flatMap(({ end }) => [end.draft, end.attack, end.fortify]);
      const end = page.getByRole('button', { name: either(...names) });
      const { view, decision } = await this.person.state<View>();
      const spreads =
        view.phase === 'draft' && decision?.moves.some((it) => it.startsWith('place'));
      if (!spreads && !this.person.confirms) return end;
      await this.press(end);
      return page.getByRole('button', { name: ASKED_AGAIN });
    }
    if (verb === 'attack' || verb === 'engage' || verb === 'assault') {
      await this.#point(words.slice(0, 2));
      for (let kept = 1; kept < Number(words[2]); kept++)
        await this.press(button(orders, (t) => t.more));
      return button(orders, (t) => t.attack[verb === 'attack' ? 'once' : verb]);
    }
    await this.#point(words);
    return orders.getByRole('button').last();
  }

  async #operate(move: string): Promise<void> {
    const [verb, ...words] = move.split(' ');
    const [first = '', ...rest] = words;
    const { orders, dialog, page } = this;
    const finish = async (pointed: string[]) => {
      await this.#point(pointed);
      await this.press(orders.getByRole('button').last());
    };
    switch (verb) {
      case 'choose':
        return this.#insist(orders.getByRole('button').nth(Number(first)));
      case 'sail':
        await this.press(button(page, (t) => t.sail.start));
        return finish(words);
      case 'trade': {
        await this.open('cards');
        const set = (t: typeof en | typeof zh) =>
          words.map((word) => t.symbols[word as 'wild']).join(' · ');
        return this.#insist(this.#line(either(set(en), set(zh))).getByRole('button'));
      }
      case 'research':
        await this.open('tech');
        await this.press(
          dialog.getByRole('button', {
            name: named(this.era.nodes.find(({ id }) => id === first)?.name),
          }),
        );
        await this.press(button(dialog, (t) => t.tech.research));
        return page.keyboard.press('Escape');
      case 'build':
        await this.open('build');
        await this.press(
          this.#line(named(this.era.buildings.find(({ id }) => id === first)?.name)).getByRole(
            'button',
          ),
        );
        return finish(rest);
      case 'influence':
        await this.open('powers');
        await this.press(
          this.#line(either(en.eraRules.influence.name, zh.eraRules.influence.name)).getByRole(
            'button',
          ),
        );
        return finish(words);
      case 'use':
        await this.open('powers');
        await this.#insist(this.#line(this.#abilityName(first)).getByRole('button'));
        return rest.length > 0 ? finish(rest) : undefined;
      default:
        return this.press(await this.draft(move));
    }
  }

  /** A plain, sound plan: try whatever is new, mass on the front, and take one territory a turn. */
  async choose(verbs = ['']): Promise<string> {
    const { view, seat, decision } = await this.person.state<View>();
    const moves =
      decision?.moves.filter((move) => verbs.some((verb) => move.startsWith(verb))) ?? [];
    const land = (id?: string) =>
      view.territories[this.map.territories.findIndex((it) => it.territory_id === id)];
    const units = (id?: string) => land(id)?.units ?? 0;
    const foesOf = (id?: string) =>
      this.map.connections
        .filter(({ type, from, to }) => type === 'land' && (from === id || to === id))
        .map(({ from, to }) => (from === id ? to : from))
        .filter((other) => land(other)?.owner !== seat);
    const edge = (id?: string) => units(id) - Math.min(999, ...foesOf(id).map(units));
    const novel = (verb = '') => !this.sent.some((move) => move.startsWith(verb));

    const worth = (move: string): number => {
      const [verb, a, b, c] = move.split(' ');
      switch (verb) {
        case 'place':
          return 2000 + edge(a) + Number(b) / 100;
        case 'attack':
          return novel(verb) && units(a) > units(b) ? 60 : -1;
        case 'assault':
          return !view.turn?.captured && c === '1' && units(a) > units(b) + 1
            ? 1 + (units(a) - units(b)) / 100
            : -1;
        case 'occupy':
          return Number(a);
        case 'fortify':
          return foesOf(b).length > 0 && (foesOf(a).length === 0 || novel(verb))
            ? Number(c) + edge(b) / 1000
            : -1;
        case 'end':
          return 0;
        case 'trade':
        case 'choose':
          return 5000;
        default:
          return novel(verb) ? 4000 : -1;
      }
    };
    return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
  }
}

/** Ends each of this person's phases through the API, so that they never attack. */
export async function standStill(person: Person, id: string): Promise<void> {
  while (await person.moveByApi(id, (moves) => moves.find((move) => move === 'end') ?? moves[0]));
}
