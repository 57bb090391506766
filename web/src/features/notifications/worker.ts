/** The service worker's part in Web Push. It shows every push, as Safari withdraws the permission of one that does not. */
import type { Note } from '../../api/community';
import { kinds as en } from './locales/en.json';
import { kinds as zh } from './locales/zh.json';
import { pageOf } from './pages';

/** Of each game, by language. The page puts them in the address of the worker's script. */
export type GameNames = Record<string, Record<'en' | 'zh', string> | undefined>;

type Payload = Pick<Note, 'kind' | 'table' | 'game'> & { from: string | null; language: string };

/** The little that is used of a worker's globals, whose library cannot be mixed with the page's. */
interface WorkerEvent {
  data: { json(): Payload } | null;
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  location: Location;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const site = self.registration.scope;
const names = JSON.parse(
  new URLSearchParams(self.location.search).get('names') ?? '{}',
) as GameNames;

function describe(payload: Payload): NotificationOptions & { renotify: boolean } {
  const lang = payload.language === 'zh' ? 'zh' : 'en';
  const game = names[payload.game ?? '']?.[lang] ?? payload.game;
  const sentence = { en, zh }[lang][payload.kind];
  return {
    lang,
    body: sentence.replace(/{{(\w+)}}/g, (_, key) => (key === 'game' ? game : payload.from) ?? ''),
    data: site + pageOf(payload),
    // The next turn at a table replaces the last, and is announced all the same.
    tag: `${payload.kind} ${payload.table ?? payload.from}`,
    renotify: true,
  };
}

async function show({ data }: WorkerEvent): Promise<void> {
  let options: NotificationOptions = { data: site };
  try {
    if (data) options = describe(data.json());
  } catch {
    // A kind from a newer server still shows, and leads to the front page.
  }
  await self.registration.showNotification('Parlor', { icon: `${site}icons/192.png`, ...options });
}

async function open({ notification }: WorkerEvent): Promise<void> {
  const page = notification.data as string;
  notification.close();
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (windows.find(({ url }) => url === page)?.focus() ?? self.clients.openWindow(page));
}

export function listenForPushes(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event)));
  self.addEventListener('notificationclick', (event) => event.waitUntil(open(event)));
}
