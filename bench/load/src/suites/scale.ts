// Whether a move and a table cost the same among many as among few.

import { cpuMicrosPerMove, fill, percentile, play, using } from '../load.ts';
import type { Player } from '../parlor/player.ts';
import { parlor } from '../parlor/site.ts';
import { ParlorTable } from '../parlor/table.ts';
import { openFileLimit } from '../program.ts';
import { MOVES_A_SECOND, type Suite } from './suite.ts';

const [FEW, MANY] = [1000, 10_000];
const SPARE_FILES = 800;

export const scale: Suite = async (sheet, { seconds }) => {
  const mostParties = Math.min(MANY, Math.floor((openFileLimit() - SPARE_FILES) / 4));
  for (const count of new Set([FEW, mostParties, MANY])) {
    await using(parlor.start(), async (site) => {
      // Beyond the limit on open files, the same four people sit at a second table and a third.
      const parties: Promise<Player[]>[] = [];
      const open = async (index: number) =>
        ParlorTable.open(await (parties[index % mostParties] ??= site.party()));
      const { tables, kibPerTable } = await fill(site, count, open);
      const run = await play(site, tables, seconds, MOVES_A_SECOND);
      sheet.add(`${count} tables, ${parties.length * 4} sockets`, {
        'KiB per table': kibPerTable,
        'CPU per move, µs': cpuMicrosPerMove(run),
        'Moves a second': run.moves / run.seconds,
        '99th percentile, ms': percentile(run.waitsMs, 0.99),
      });
    });
  }
};
