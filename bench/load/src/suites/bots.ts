// Whether people's moves wait for the bots' thinking.

import { setTimeout as sleep } from 'node:timers/promises';
import { many, percentile, play, sum, using } from '../load.ts';
import { Player } from '../parlor/player.ts';
import { parlor } from '../parlor/site.ts';
import { BUSY_TABLES, MOVES_A_SECOND, type Suite, WARM_SECONDS } from './suite.ts';

const BOT_TABLES = 80;

export const bots: Suite = (sheet, { seconds }) =>
  using(parlor.start(), async (site) => {
    const tables = await many(BUSY_TABLES, () => site.open());
    const host = await Player.arrive(site.nodes[0].port);
    const measure = async (column: string) => {
      const run = await play(site, tables, seconds, MOVES_A_SECOND);
      const pool = await host.call<{ busy_workers: number; workers: number; queue_depth: number }>(
        'diagnostics/ai',
      );
      sheet.add(column, {
        'Median, ms': percentile(run.waitsMs, 0.5),
        '99th percentile, ms': percentile(run.waitsMs, 0.99),
        'Cores that the server uses': sum(run.cpuSeconds) / run.seconds,
        'Busy workers, %': (pool.busy_workers / pool.workers) * 100,
        'Decisions waiting': pool.queue_depth,
      });
    };
    await play(site, tables, WARM_SECONDS, MOVES_A_SECOND);
    await measure('No bots');
    const experts = { game: 'hearts', seats: Array(4).fill('bot:expert'), start: true };
    await many(BOT_TABLES, async () => {
      const watcher = await Player.arrive(site.nodes[0].port);
      await watcher.watch(
        (await watcher.call<{ id: string }>('tables', experts)).id,
        () => undefined,
      );
    });
    await sleep(1000);
    await measure('Saturated');
  });
