/** Tests with an SMTP server, which the site is set up to use. Tag them `@smtp`. */
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect } from '.';

export interface Mail {
  to: string;
  /** Named in lower case. */
  headers: Record<string, string>;
  plain: string;
  html: string;
}

interface Smtp {
  /** The flags that make a server send here, without `--smtp-security`. */
  flags: string[];
  /** What has arrived and has not been taken. */
  mails: Mail[];
  /** Waits for a mail, and takes it. */
  take(to: string, subject: RegExp): Promise<Mail>;
}

export const test = base.extend<{ smtp: Smtp }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async smtp({}, use) {
    const python = process.env.PARLOR_PYTHON ?? '/usr/bin/python3';
    const child = spawn(python, [join(import.meta.dirname, 'smtp.py')], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const lines = createInterface(child.stdout);
    const port = await new Promise<string>((listening, failed) => {
      const missing = () =>
        failed(
          new Error(
            `${python} cannot run aiosmtpd: install python3-aiosmtpd, or set PARLOR_PYTHON`,
          ),
        );
      lines.once('line', listening);
      child.once('error', missing).once('exit', missing);
    });
    const mails: Mail[] = [];
    lines.on('line', (line) => mails.push(JSON.parse(line) as Mail));
    await use({
      flags: [
        '--smtp-host=127.0.0.1',
        `--smtp-port=${port}`,
        '--smtp-user=parlor',
        '--smtp-password=mail password',
        '--mail-from=Parlor <parlor@club.example>',
        '--mail-reply-to=host@club.example',
      ],
      mails,
      async take(to, subject) {
        const place = () =>
          mails.findIndex((mail) => mail.to === to && subject.test(mail.headers.subject ?? ''));
        await expect.poll(place, `a mail to ${to} about ${subject}`).not.toBe(-1);
        return mails.splice(place(), 1)[0] as Mail;
      },
    });
    child.kill();
  },

  async serverOptions({ smtp }, use) {
    await use({ flags: [...smtp.flags, '--smtp-security=none'] });
  },
});

export function codeIn(mail: Mail): string {
  return /^\d{6}(?=\r?$)/m.exec(mail.plain)?.[0] ?? '';
}
