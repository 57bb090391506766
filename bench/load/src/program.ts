import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const HOST = '127.0.0.1';
/** Linux counts processor time for programs in hundredths of a second. */
const TICKS = 100;
const START_MS = 60_000;

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** A server's process, which ends with this one at the latest. It is measured through `/proc`. */
export class Program {
  private constructor(
    readonly name: string,
    readonly child: ChildProcess,
  ) {}

  /** Starts a command, and waits until it listens on a port. */
  static async start(
    name: string,
    [command, ...args]: string[],
    port: number,
    options: SpawnOptions = {},
  ) {
    const child = spawn(command ?? '', args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
    let complaints = '';
    child.stderr?.on('data', (text) => (complaints = `${complaints}${text}`.slice(-2000)));
    await once(child, 'spawn');
    running.add(child.on('exit', () => running.delete(child)));
    for (const began = Date.now(); !(await listens(port)); await sleep(2)) {
      if (!running.has(child) || Date.now() - began > START_MS) {
        throw new Error(`${name} did not start: ${complaints}`);
      }
    }
    return new Program(name, child);
  }

  /** User and system time, of all its threads and child processes. */
  cpuSeconds(): number {
    const ticks = (pid: string): number => {
      const fields = read(`/proc/${pid}/stat`).split(') ')[1]?.split(' ') ?? [];
      return fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    };
    const pid = String(this.child.pid);
    const parent = (other: string) => read(`/proc/${other}/stat`).split(') ')[1]?.split(' ')[1];
    const children = readdirSync('/proc').filter(
      (entry) => /^\d+$/.test(entry) && parent(entry) === pid,
    );
    return [pid, ...children].reduce((sum, each) => sum + ticks(each), 0) / TICKS;
  }

  residentKiB(): number {
    return Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${this.child.pid}/status`))?.[1]);
  }

  async end(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (running.has(this.child) && this.child.kill(signal)) await once(this.child, 'exit');
  }
}

/** A process may end between being listed and being read. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

async function listens(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  const opened = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return opened;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export function openFileLimit(): number {
  return Number(/Max open files\s+(\d+)/.exec(read('/proc/self/limits'))?.[1]);
}
