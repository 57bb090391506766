/**
 * The service worker. It shows pushes, and a notice in place of a page that cannot be fetched.
 * It stores nothing, so it can never serve an old release, and a new worker may take over at once.
 */
import { listenForPushes } from '../notifications/worker';
import offlinePage from './offline.html?raw';

/** The little that is used of a worker's globals, whose library cannot be mixed with the page's. */
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const site = self.registration.scope;
/** What a proxy answers while the server behind it restarts. */
const GATEWAY_FAULTS = [502, 503, 504];

async function pageFor(request: Request): Promise<Response> {
  const page = await fetch(request).catch(() => null);
  if (page && !GATEWAY_FAULTS.includes(page.status)) return page;
  return new Response(offlinePage.replace('<base href="/">', `<base href="${site}">`), {
    status: 503,
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  if (mode === 'navigate' && method === 'GET' && !url.startsWith(`${site}api/`))
    event.respondWith(pageFor(event.request));
});
listenForPushes();
