import { fileURLToPath } from 'node:url';
import type { Contender, Table } from '../contender.ts';
import { freePort, Program } from '../program.ts';

/** A peer whose server is a script that takes its port, and collects its garbage on SIGUSR2. */
export function peer(name: string, script: URL, open: (port: number) => Promise<Table>): Contender {
  return {
    name,
    async start() {
      const port = await freePort();
      const command = [
        process.execPath,
        '--expose-gc',
        '--import',
        'tsx',
        fileURLToPath(script),
        String(port),
      ];
      const launch = () =>
        Program.start(name, command, port, { env: { ...process.env, NODE_ENV: 'production' } });
      let program = await launch();
      return {
        programs: [program],
        open: () => open(port),
        async crash() {
          await program.end();
          program = await launch();
        },
        collectGarbage: () => void program.child.kill('SIGUSR2'),
        stop: () => program.end(),
      };
    },
  };
}
