import { siteUrl } from '../../api/address';
import { gameEntries } from '../../games/catalog';
import type { GameNames } from '../notifications/worker';
import workerUrl from './worker?worker&url';

/** Installs the service worker, or brings it up to date. */
export function registerWorker(): Promise<ServiceWorkerRegistration> {
  const names: GameNames = Object.fromEntries(gameEntries.map(({ id, name }) => [id, name]));
  const script = new URL(workerUrl, siteUrl());
  script.searchParams.set('names', JSON.stringify(names));
  // Vite's development server has it as a module, in a folder whose pages alone it could control.
  const options: RegistrationOptions = import.meta.env.DEV ? { type: 'module' } : {};
  return navigator.serviceWorker.register(script, options);
}

/** The folder of the worker's script, which in a build is the whole site. */
export const workerScope = new URL('.', new URL(workerUrl, siteUrl())).href;
