import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { Sheet } from './sheet.ts';
import { bots } from './suites/bots.ts';
import { churn } from './suites/churn.ts';
import { cluster } from './suites/cluster.ts';
import { peers } from './suites/peers.ts';
import { scale } from './suites/scale.ts';
import { stored } from './suites/stored.ts';
import type { Suite } from './suites/suite.ts';

const SUITES: Record<string, Suite> = { peers, scale, stored, bots, churn, cluster };
/** No round takes this long beyond its plan, unless a server has stopped answering. */
const PATIENCE_MINUTES = 15;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '10' },
    minutes: { type: 'string', default: '30' },
    only: { type: 'string', multiple: true, default: [] },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function bounded(name: 'rounds' | 'seconds' | 'minutes', most: number): number {
  const value = Number(values[name]);
  return Number.isInteger(value) && value >= 1 && value <= most
    ? value
    : refuse(`--${name} is from 1 to ${most}`);
}

const rounds = bounded('rounds', 20);
const plan = {
  seconds: bounded('seconds', 20),
  minutes: bounded('minutes', 240),
  only: values.only,
};
const known = Object.keys(SUITES).join(', ');
const chosen = (positionals.length > 0 ? positionals : ['peers']).map(
  (name) => [name, SUITES[name] ?? refuse(`no suite is called ${name}; try ${known}`)] as const,
);

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
for (const [name, suite] of chosen) {
  const sheet = new Sheet();
  const limit = PATIENCE_MINUTES + (suite === churn ? plan.minutes : 0);
  for (let round = 0; round < (suite === churn ? 1 : rounds); round++) {
    const watchdog = setTimeout(
      () => refuse(`${name} took more than ${limit} minutes`),
      limit * 60_000,
    );
    await suite(sheet, plan);
    clearTimeout(watchdog);
  }
  console.log(`\n## ${name}\n\n${sheet}`);
}
process.exit(0);
