/** The gzipped script of the front page, and what each game adds to it. */
import { test } from '../../web/e2e/support';
import { weighWayTo } from '../../web/e2e/support/weight';

const GAMES = ['hearts', 'euchre', 'golf', 'gems', 'snell', 'eras'];

const kilobytes = (bytes: number) => Number((bytes / 1000).toFixed(1));

test('script', async ({ person }) => {
  const rows: Record<string, object> = {};
  for (const game of GAMES) {
    const visitor = await person();
    const weight = await weighWayTo(game, visitor);
    rows[game] = { 'front page, KB': kilobytes(weight.front), 'more, KB': kilobytes(weight.game) };
    await visitor.page.close();
  }
  console.table(rows);
});
