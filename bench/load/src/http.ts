import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { HOST } from './program.ts';

const agent = new Agent({ keepAlive: true, maxSockets: 16, timeout: 2000 });

/** A GET, or with a body a POST. Anything but success throws. */
export async function call<T>(port: number, path: string, body?: object, headers: object = {}) {
  const method = body ? 'POST' : 'GET';
  const all = { 'content-type': 'application/json', ...headers };
  const asked = request({ host: HOST, port, path, method, headers: all, agent });
  const [response] = (await once(asked.end(body && JSON.stringify(body)), 'response')) as [
    IncomingMessage,
  ];
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode} ${answer}`);
  return { body: JSON.parse(answer) as T, cookies: response.headers['set-cookie'] ?? [] };
}
