// What PostgreSQL and NATS add. It starts its own of each, and needs their programs.

import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { cpuMicrosPerMove, many, percentile, play, sum, using } from '../load.ts';
import { BINARY, Node, ParlorSite, scratchFolder } from '../parlor/site.ts';
import { freePort, HOST, Program } from '../program.ts';
import { BUSY_TABLES, MOVES_A_SECOND, type Suite, WARM_SECONDS } from './suite.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
/** PostgreSQL will not run as root. */
const NOBODY = 65534;

export const cluster: Suite = async (sheet, { seconds }) => {
  const shapes = { 'One server on PostgreSQL': 1, 'Two nodes on PostgreSQL and NATS': 2 };
  for (const [column, nodes] of Object.entries(shapes)) {
    await using(start(nodes), async (site) => {
      const tables = await many(BUSY_TABLES, () => site.open());
      await play(site, tables, WARM_SECONDS);
      const busy = await play(site, tables, seconds);
      const paced = await play(site, tables, seconds, MOVES_A_SECOND);
      const micros = (name: string) => {
        const cpuSeconds = busy.cpuSeconds.filter((_, at) => site.programs[at]?.name === name);
        return [`CPU per move in ${name}, µs`, cpuMicrosPerMove({ ...busy, cpuSeconds })] as const;
      };
      sheet.add(column, {
        'Moves per CPU-second of all servers': busy.moves / sum(busy.cpuSeconds),
        ...Object.fromEntries(site.programs.map(({ name }) => micros(name))),
        'Paced: moves a second': paced.moves / paced.seconds,
        'Paced: 99th percentile, ms': percentile(paced.waitsMs, 0.99),
      });
    });
  }
};

async function start(nodes: number): Promise<ParlorSite> {
  const [databasePort, busPort] = [await freePort(), await freePort()];
  const services = [await postgres(databasePort)];
  const settings = ['--database-url', `postgres://parlor@${HOST}:${databasePort}/postgres`];
  execFileSync(BINARY, ['migrate', '--no-backup', '--data', scratchFolder(), ...settings], {
    stdio: 'pipe',
  });
  if (nodes > 1) {
    services.push(
      await Program.start('NATS', ['nats-server', '-a', HOST, '-p', `${busPort}`], busPort, {
        env,
      }),
    );
    settings.push('--nats-url', `nats://${HOST}:${busPort}`);
  }
  const site = new ParlorSite([await Node.start(...settings)], services);
  while (site.nodes.length < nodes) site.nodes.push(await Node.start(...settings));
  return site;
}

/** With the folders in which Debian keeps servers. */
const env = {
  PATH: [
    process.env.PATH,
    '/usr/sbin',
    ...(existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []).map(
      (version) => `${DEBIAN_POSTGRES}/${version}/bin`,
    ),
  ].join(':'),
};

async function postgres(port: number): Promise<Program> {
  const cwd = scratchFolder();
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const options = { cwd, env, ...user };
  execFileSync(
    'initdb',
    ['--username=parlor', '--auth=trust', '--encoding=UTF8', '--locale=C', 'data'],
    options,
  );
  const command = ['postgres', '-D', 'data', '-h', HOST, '-k', '', '-p', `${port}`];
  const program = await Program.start('PostgreSQL', command, port, options);
  execFileSync(
    'sh',
    ['-c', `until pg_isready -q -h ${HOST} -p ${port} -U parlor; do sleep 0.1; done`],
    { env, timeout: 30_000 },
  );
  return program;
}
