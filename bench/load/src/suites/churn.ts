// Whether memory stays flat while people come, play a hand or walk out of it, and go.

import { setTimeout as sleep } from 'node:timers/promises';
import { using } from '../load.ts';
import { parlor } from '../parlor/site.ts';
import type { Suite } from './suite.ts';

const PARTIES = 12;
const THINK_MS = 80;
const SAMPLES = 6;

export const churn: Suite = (sheet, { minutes }) =>
  using(parlor.start(), async (site) => {
    let [games, isOver] = [0, false];
    const comeAndGo = async () => {
      while (!isOver) {
        const table = await site.open({ hands: 1 });
        const patience = games++ % 4 === 0 ? Math.random() * 50 : Infinity;
        for (let moves = 0; moves < patience && !table.isOver; moves++) {
          await sleep(THINK_MS);
          await table.move();
        }
        table.close();
      }
    };
    const watchMemory = async () => {
      for (let sample = 1; sample <= SAMPLES; sample++) {
        await sleep((minutes * 60_000) / SAMPLES);
        const resident = site.nodes[0].program.residentKiB() / 1024;
        sheet.add(`${(minutes * sample) / SAMPLES} min`, {
          'Tables so far': games,
          'Resident, MiB': resident,
        });
      }
      isOver = true;
    };
    await Promise.all([watchMemory(), ...Array.from({ length: PARTIES }, comeAndGo)]);
  });
