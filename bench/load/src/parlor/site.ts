import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Contender, Site } from '../contender.ts';
import { freePort, HOST, Program } from '../program.ts';
import { Player } from './player.ts';
import { ParlorTable } from './table.ts';

const TARGET =
  process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../../../../target', import.meta.url));
export const BINARY = process.env.PARLOR_BIN ?? resolve(TARGET, 'release/parlor');

const scratch: string[] = [];
process.on('exit', () => {
  for (const folder of scratch) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A folder that goes when this process ends. It is not under `/tmp`, which may be memory and so sync for free. */
export function scratchFolder(): string {
  const folder = mkdtempSync('/var/tmp/parlor-load-');
  scratch.push(folder);
  return folder;
}

/** One server as shipped, but for its rate limits. */
export class Node {
  program!: Program;
  readonly data = join(scratchFolder(), 'data');

  private constructor(
    readonly port: number,
    readonly settings: string[],
  ) {}

  static async start(...settings: string[]): Promise<Node> {
    const node = new Node(await freePort(), settings);
    await node.launch();
    return node;
  }

  async launch(): Promise<void> {
    const serve = [
      BINARY,
      'serve',
      '--listen',
      `${HOST}:${this.port}`,
      '--data',
      this.data,
      '--no-rate-limits',
    ];
    this.program = await Program.start('Parlor', [...serve, ...this.settings], this.port);
  }
}

export class ParlorSite implements Site {
  #arrivals = 0;

  constructor(
    readonly nodes: [Node, ...Node[]],
    readonly services: Program[] = [],
  ) {}

  get programs(): Program[] {
    return [...this.nodes.map((node) => node.program), ...this.services];
  }

  /** Four new guests, who are dealt round the nodes. */
  party(): Promise<Player[]> {
    const next = () => this.nodes[this.#arrivals++ % this.nodes.length] as Node;
    return Promise.all([0, 1, 2, 3].map(() => Player.arrive(next().port)));
  }

  async open(options?: object): Promise<ParlorTable> {
    return ParlorTable.open(await this.party(), options);
  }

  async crash(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.program.end()));
    for (const node of this.nodes) await node.launch();
  }

  async stop(): Promise<void> {
    for (const node of this.nodes) await node.program.end();
    for (const service of this.services) await service.end('SIGQUIT');
  }
}

export const parlor = {
  name: 'Parlor',
  start: async () => new ParlorSite([await Node.start()]),
} satisfies Contender;
