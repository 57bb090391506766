// Parlor, boardgame.io and Colyseus under the same load, one after another.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender, Site, Table } from '../contender.ts';
import { fill, many, percentile, play, sum, using } from '../load.ts';
import { parlor } from '../parlor/site.ts';
import { boardgameIo } from '../peers/boardgameio.ts';
import { colyseus } from '../peers/colyseus.ts';
import { BUSY_TABLES, MOVES_A_SECOND, type Suite, WARM_SECONDS } from './suite.ts';

const IDLE_TABLES = 1000;

export const peers: Suite = async (sheet, { seconds, only }) => {
  const all: Contender[] = [parlor, boardgameIo, colyseus];
  for (const { name, start } of all.filter(
    ({ name }) => only.length === 0 || only.includes(name),
  )) {
    await using(start(), async (site) => {
      const tables = await many(BUSY_TABLES, () => site.open());
      const warm = await play(site, tables, WARM_SECONDS);
      const busy = await play(site, tables, seconds);
      const paced = await play(site, tables, seconds, MOVES_A_SECOND);
      const acknowledged =
        warm.moves + busy.moves + paced.moves + (await playUntilKilled(site, tables));
      const kept = sum(await many(tables.length, async (at) => tables[at]?.kept() ?? 0));
      sheet.add(name, {
        'Moves per server CPU-second': busy.moves / sum(busy.cpuSeconds),
        'Moves a second': busy.moves / busy.seconds,
        'Bytes per move': busy.bytes / busy.moves,
        'Paced: moves a second': paced.moves / paced.seconds,
        'Paced: moves per server CPU-second': paced.moves / sum(paced.cpuSeconds),
        'Paced: median, ms': percentile(paced.waitsMs, 0.5),
        'Paced: 99th percentile, ms': percentile(paced.waitsMs, 0.99),
        'Acknowledged moves': acknowledged,
        'Lost on SIGKILL, %': (1 - kept / acknowledged) * 100,
      });
    });
    const { kibPerTable } = await using(start(), (site) => fill(site, IDLE_TABLES));
    sheet.add(name, { 'KiB per idle table': kibPerTable });
  }
};

/** Crashes the site in the thick of play, and counts the moves that were done until then. */
async function playUntilKilled(site: Site, tables: Table[]): Promise<number> {
  let moves = 0;
  const playing = Promise.allSettled(
    tables.map(async (table) => {
      for (; ; moves++) await table.move();
    }),
  );
  await sleep(500);
  await site.crash();
  await playing;
  return moves;
}
