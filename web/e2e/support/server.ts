import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BINARY = resolve(
  process.env.PARLOR_BIN ?? join(import.meta.dirname, '../../../target/debug/parlor'),
);

export interface ServerOptions {
  botPauseMs?: number;
  rateLimits?: boolean;
  /** More flags for `parlor serve`. */
  flags?: string[];
  env?: Record<string, string>;
}

/** The real binary, on a free loopback port, with a data directory of its own. */
export class Server {
  /** Ends in a slash. */
  url = '';
  port = 0;
  readonly data = mkdtempSync(join(tmpdir(), 'parlor-e2e-'));
  /** All that it has printed. */
  output = '';
  #process: ChildProcess | undefined;

  /** Starting again keeps the port and the data. */
  async start({ botPauseMs = 0, rateLimits, flags = [], env }: ServerOptions = {}): Promise<void> {
    if (!existsSync(BINARY))
      throw new Error(`${BINARY} is missing: run cargo build, or set PARLOR_BIN`);
    const listen = `127.0.0.1:${this.port}`;
    const usual = [
      '--listen',
      listen,
      '--data',
      this.data,
      ...(rateLimits ? [] : ['--no-rate-limits']),
      '--bot-pause-ms',
      String(botPauseMs),
    ];
    const child = spawn(BINARY, ['serve', ...usual, ...flags], {
      cwd: this.data,
      env: { ...process.env, ...env },
    });
    this.#process = child;
    child.stderr.on('data', (chunk: Buffer) => (this.output += chunk.toString()));

    const address = await new Promise<string>((opened, failed) => {
      let printed = '';
      child.stdout.on('data', (chunk: Buffer) => {
        this.output += chunk.toString();
        printed += chunk.toString();
        const address = /Parlor is open at (\S+)\s/.exec(printed)?.[1];
        if (address) opened(address);
      });
      child.once('error', failed);
      child.once('exit', () => failed(new Error(`parlor stopped:\n${this.output}`)));
    });
    this.port ||= Number(new URL(address).port);
    this.url = `http://127.0.0.1:${this.port}/`;
  }

  /** Runs a task of `parlor admin` on its data, and gives what that prints. */
  admin(...task: string[]): string {
    return execFileSync(BINARY, ['admin', ...task, '--data', this.data], {
      cwd: this.data,
      encoding: 'utf8',
    }).trim();
  }

  /** A new key for `--backup-key`. */
  backupKey(): string {
    return execFileSync(BINARY, ['backup', 'keygen'], { encoding: 'utf8' }).trim();
  }

  /** A crash, unless a gentler signal is given. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const child = this.#process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async restart(options?: ServerOptions): Promise<void> {
    await this.kill();
    await this.start(options);
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
