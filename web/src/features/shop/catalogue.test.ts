import { expect, test } from 'vitest';
import { DICE_SKINS } from '../../games/eras/art/diceSkins';
import { MAP_THEMES } from '../../games/eras/atlas/mapThemes';
import { UNIT_SKINS } from '../../games/eras/atlas/unitSkins';
import { BOARDS, PIECE_SETS } from '../../games/snell/art/sets';
import chat from '../chat/locales/en.json';
import { moneyText } from './money';

const [catalogue = []] = Object.values(
  import.meta.glob<{ id: string; emotes?: string[] }[]>('../../../../crates/shop/catalogue.json', {
    eager: true,
    import: 'default',
  }),
);
const files = Object.keys(import.meta.glob('../../../public/looks/*.svg'));

test('every item has its art, and all art belongs to an item', () => {
  const drawn = [
    ...files.map((path) => path.replace(/^.*\/|\.svg$/g, '')),
    ...[DICE_SKINS, MAP_THEMES, UNIT_SKINS, BOARDS, PIECE_SETS].flatMap((set) => Object.keys(set)),
  ];
  const sold = catalogue.flatMap(({ id, emotes }) => emotes?.map((one) => `emote-${one}`) ?? id);
  expect(sold.length).toBeGreaterThan(40);
  expect(drawn.sort()).toEqual(sold.sort());
});

test('every emote has its words', () => {
  const emotes = catalogue.flatMap(({ emotes = [] }) => emotes);
  expect(Object.keys(chat.emotes)).toEqual(expect.arrayContaining(emotes));
});

function luminance(colour: string): number {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const value = parseInt(digits.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** Above 1 if the first is the lighter. */
const contrast = (light: string, dark: string) =>
  (luminance(light) + 0.05) / (luminance(dark) + 0.05);

test('without colour, any White set is told from any Black one, and both from any board', () => {
  for (const {
    inks: [white, ownBlack],
  } of Object.values(PIECE_SETS)) {
    expect(contrast(white.body, white.mark)).toBeGreaterThan(4.5);
    expect(contrast(ownBlack.mark, ownBlack.body)).toBeGreaterThan(4.5);
    for (const { inks } of Object.values(PIECE_SETS))
      expect(contrast(white.body, inks[1].body)).toBeGreaterThan(4.5);
    for (const tile of Object.values(BOARDS).flatMap(({ tiles }) => tiles))
      expect(contrast(ownBlack.edge, tile)).toBeGreaterThan(3);
  }
});

test('without colour, dice can be read, and the attacker’s told from the defender’s', () => {
  for (const { attack, defence } of Object.values(DICE_SKINS)) {
    expect(contrast(attack[2], attack[0])).toBeGreaterThan(4.5);
    expect(contrast(defence[0], defence[2])).toBeGreaterThan(4.5);
    expect(contrast(defence[0], attack[0])).toBeGreaterThan(4.5);
  }
});

test('a price is written in its currency’s own units', () => {
  const written = [
    ['usd', 199],
    ['jpy', 300],
    ['isk', 50000],
    ['kwd', 1250],
  ] as const;
  expect(
    written.map(([currency, price]) => moneyText(price, currency, 'en').replace(/\s/, ' ')),
  ).toEqual(['$1.99', '¥300', 'ISK 500', 'KWD 1.250']);
});
