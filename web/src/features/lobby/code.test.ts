import { expect, test } from 'vitest';
import { readCode } from './code';

test.each([
  'ABCD2345',
  ' abcd 2345 ',
  'abcd-2345',
  'ＡＢＣＤ２３４５',
  'http://host:8000/games/join/ABCD2345?from=chat',
])('%s holds a code', (text) => {
  expect(readCode(text)).toBe('ABCD2345');
});
