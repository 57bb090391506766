import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Server } from './server';

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

function answers(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

/** Real nginx, on loopback, with the site of `deploy/` set up for the prefix `/games/`. Tag its tests `@nginx`. */
export async function startNginx(server: Server): Promise<{ site: string; stop(): void }> {
  const [folder, plain, secure] = [server.data, await freePort(), await freePort()];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=parlor.test -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = readFileSync(join(import.meta.dirname, '../../../deploy/nginx.conf'), 'utf8')
    .replaceAll('/etc/letsencrypt/live/games.example.org', folder)
    .replaceAll('games.example.org', 'parlor.test')
    .replace('127.0.0.1:8000', `127.0.0.1:${server.port}`)
    .replace(/listen \[::\].*/g, '')
    .replace('listen 80', `listen 127.0.0.1:${plain}`)
    .replace('listen 443', `listen 127.0.0.1:${secure}`)
    .replace('location / {', 'location /games/ {');
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  const whole = `daemon off; master_process off; pid nginx.pid; events {} http { ${scratch}\n${site}}`;
  writeFileSync(join(folder, 'nginx.conf'), whole);

  const flags = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn(process.env.PARLOR_NGINX ?? 'nginx', flags, { stdio: 'inherit' });
  await once(nginx, 'spawn');
  await expect.poll(() => answers(secure), 'nginx listens').toBe(true);
  return { site: `https://parlor.test:${secure}/games/`, stop: () => nginx.kill() };
}
