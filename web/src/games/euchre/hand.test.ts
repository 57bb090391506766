import { expect, test } from 'vitest';
import { sorted } from './hand';

test('the bowers and the joker are sorted into trumps, above the ace', () => {
  expect(sorted(['JK', 'JH', 'AD', 'JD', 'AH', '9D'], 'H').join(' ')).toBe('9D AD AH JD JH JK');
});

test('without trumps a jack stays in its own suit', () => {
  expect(sorted(['JH', 'AD', 'JD', 'AH', '9D'], null).join(' ')).toBe('9D JD AD JH AH');
});
