// Whether start-up and the lists slow down as finished games pile up. It needs `sqlite3` on the path.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { call } from '../http.ts';
import { many, percentile, using } from '../load.ts';
import type { Player } from '../parlor/player.ts';
import { parlor } from '../parlor/site.ts';
import { ParlorTable } from '../parlor/table.ts';
import type { Suite } from './suite.ts';

const GAMES = 100_000;
const OPEN_TABLES = 50;

export const stored: Suite = (sheet) =>
  using(parlor.start(), async (site) => {
    const [node] = site.nodes;
    const party = await site.party();
    const host = party[0] as Player;
    const table = await ParlorTable.open(party, { hands: 1 });
    while (!table.isOver) await table.move();
    const waiting = { game: 'hearts', visibility: 'public', seats: ['me', 'open', 'open', 'open'] };
    await many(OPEN_TABLES, () => host.call('tables', waiting));
    // The copies must be of a game with nothing left to do, on a site that is past its first half
    // minute. Until then, each start looks for results from before the features that use them.
    await sleep(33_000);

    const measure = async (column: string) => {
      const restart = async () => {
        await site.crash();
        await call(node.port, '/api/ready');
      };
      sheet.add(column, {
        'Start-up, ms': await medianMs(9, restart),
        'The lobby, ms': await medianMs(200, () => host.call('tables')),
        "A player's unfinished tables, ms": await medianMs(200, () => host.call('me/tables')),
        "A page of a player's history, ms": await medianMs(200, () =>
          host.call(`people/${host.id}/games`),
        ),
      });
    };
    await measure('1 game');
    await node.program.end('SIGTERM');
    copyGame(join(node.data, 'parlor.db'), table.id, GAMES - 1);
    await measure(`${GAMES} games`);
  });

async function medianMs(times: number, work: () => Promise<unknown>): Promise<number> {
  const took: number[] = [];
  while (took.length < times) {
    const began = performance.now();
    await work();
    took.push(performance.now() - began);
  }
  return percentile(
    took.sort((a, b) => a - b),
    0.5,
  );
}

/** Copies a table's row and every row that belongs to it, under new ids. */
function copyGame(database: string, id: string, copies: number): void {
  const sql = (text: string) =>
    execFileSync('sqlite3', ['-bail', database], { input: text, encoding: 'utf8' });
  const lines = (text: string) => sql(text).trim().split('\n');
  const owned = `SELECT m.name FROM sqlite_schema m, pragma_foreign_key_list(m.name) WHERE "from" = 'table_id'`;
  const statements = ['tables', ...lines(owned)].map((name) => {
    const key = name === 'tables' ? 'id' : 'table_id';
    const value = (column: string) =>
      [key, 'code'].includes(column) ? `printf('copy%08d', copy.value)` : `t."${column}"`;
    const values = lines(`SELECT name FROM pragma_table_info('${name}')`).map(value);
    return `CREATE TEMP TABLE original AS SELECT * FROM ${name} WHERE ${key} = '${id}';
      INSERT INTO ${name} SELECT ${values.join()} FROM generate_series(1, ${copies}) copy CROSS JOIN original t;
      DROP TABLE original;`;
  });
  sql(`BEGIN; ${statements.join('\n')} COMMIT;`);
}
