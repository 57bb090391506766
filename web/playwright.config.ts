import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** The system's Chromium if there is one; otherwise Playwright uses its own. */
const executablePath =
  process.env.PARLOR_CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, 'chromium'))
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'e2e',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  // Each test has a server of its own, and spends much of its time waiting.
  workers: 2,
  // `cargo xtask test --full` runs these.
  grepInvert: process.env.PARLOR_SLOW ? undefined : /@slow/,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath,
      // A name for this machine on which the browser withholds secure-context features, as on a LAN.
      args: ['--host-resolver-rules=MAP parlor.test 127.0.0.1', '--no-proxy-server'],
    },
  },
});
