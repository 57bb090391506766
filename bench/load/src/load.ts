// Ways to keep tables busy, each bounded in count and time, and what they cost the server.

import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Site, Table } from './contender.ts';

export interface Run {
  moves: number;
  seconds: number;
  /** Of each of the site's programs. */
  cpuSeconds: number[];
  bytes: number;
  /** In order, from when each move was due until all four seats had it. */
  waitsMs: number[];
}

const sockets = new Set<Socket>();
let bytesOfClosed = 0;
subscribe('net.client.socket', (event) => {
  const { socket } = event as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    bytesOfClosed += socket.bytesRead;
  });
});

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
export const percentile = (sorted: number[], share: number) =>
  sorted[Math.floor((sorted.length - 1) * share)] ?? NaN;
export const cpuMicrosPerMove = (run: Run) => (sum(run.cpuSeconds) / run.moves) * 1e6;

/** Makes so many of something, a few at a time. */
export async function many<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  const worker = async () => {
    for (let index; (index = next++) < count;) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: 40 }, worker));
  return made;
}

/**
 * Plays for a while. Without a rate, each table moves as soon as its last move has reached all four
 * seats. With one, moves are due evenly, and a late one waits from when it was due, not when it was sent.
 */
export async function play(
  site: Site,
  tables: Table[],
  seconds: number,
  perSecond?: number,
): Promise<Run> {
  const cpu = () => site.programs.map((program) => program.cpuSeconds());
  const received = () => bytesOfClosed + sum([...sockets].map((socket) => socket.bytesRead));
  const [cpuBefore, bytesBefore, began] = [cpu(), received(), performance.now()];
  const end = began + seconds * 1000;
  const waitsMs: number[] = [];
  const keepBusy = async (table: Table, index: number) => {
    for (let turn = index; performance.now() < end; turn += tables.length) {
      const due = perSecond ? began + (turn / perSecond) * 1000 : performance.now();
      if (due >= end) return;
      if (due > performance.now()) await sleep(due - performance.now());
      const from = Math.min(due, performance.now());
      await table.move();
      waitsMs.push(performance.now() - from);
    }
  };
  await Promise.all(tables.map(keepBusy));
  return {
    moves: waitsMs.length,
    seconds: (performance.now() - began) / 1000,
    cpuSeconds: cpu().map((after, at) => after - (cpuBefore[at] ?? 0)),
    bytes: received() - bytesBefore,
    waitsMs: waitsMs.sort((a, b) => a - b),
  };
}

/** What the site's programs hold once they have come to rest. */
export async function restingKiB(site: Site): Promise<number> {
  site.collectGarbage?.();
  await sleep(2500);
  return sum(site.programs.map((program) => program.residentKiB()));
}

/** Opens tables and plays each into its second trick. Gives the memory that each added. */
export async function fill(
  site: Site,
  count: number,
  open: (index: number) => Promise<Table> = () => site.open(),
) {
  const begin = async (table: Table) => {
    for (let move = 0; move < 10; move++) await table.move();
    return table;
  };
  // What the first tables load and compile is not the cost of a table.
  const first = await many(16, async () => begin(await site.open()));
  const before = await restingKiB(site);
  const tables = await many(count, async (index) => begin(await open(index)));
  const kibPerTable = ((await restingKiB(site)) - before) / count;
  first.forEach((table) => table.close());
  return { tables, kibPerTable };
}

/** Runs something against a fresh site, which is stopped afterwards. */
export async function using<S extends Site, T>(
  starting: Promise<S>,
  work: (site: S) => Promise<T>,
): Promise<T> {
  const site = await starting;
  try {
    return await work(site);
  } finally {
    await site.stop();
  }
}
