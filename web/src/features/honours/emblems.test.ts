import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMBLEMS } from './emblems';

test('the emblems that are drawn are those that the games name', () => {
  const books = readdirSync('../games').map((game) => `../games/${game}/feats.toml`);
  const named = [...books, '../crates/feats/common.toml']
    .filter(existsSync)
    .flatMap((book) => [...readFileSync(book, 'utf8').matchAll(/^emblem = "(\w+)"/gm)])
    .map(([, emblem]) => emblem);
  expect([...new Set(named)].sort()).toEqual(Object.keys(EMBLEMS).sort());
});
