import type { Person } from './person';

/** A game of Snell that has gone on long enough to count. */
export async function contest(white: Person, black: Person): Promise<string> {
  const request = { game: 'snell', seats: ['me', 'open'], options: { variant: 'classic' } };
  const { id, code } = await white.createTable(request);
  await black.api('POST', 'tables/join', { code });
  await white.api('POST', `tables/${id}/start`, {});
  const opening = 'c4-c3 h5-h6 c3-c2 h6-h7 c2-b2 h7-i7 b2-b3 i7-i6 b3-b4 i6-i5'.split(' ');
  for (const [ply, move] of opening.entries())
    await (ply % 2 === 0 ? white : black).moveByApi(id, () => move);
  return id;
}
