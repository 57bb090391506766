import { siteUrl } from '../../api/address';

/** Reloads if the server has another release, in which this page's scripts are no more. */
async function reloadIfReplaced(): Promise<void> {
  const own = document.querySelector('script[type=module]')?.getAttribute('src');
  const shell = await fetch(siteUrl());
  if (own && shell.ok && !(await shell.text()).includes(own)) location.reload();
}

/** A page with a socket hears of a new release there. Any other finds out when it misses a script. */
export function keepCurrent(): void {
  addEventListener('vite:preloadError', () => void reloadIfReplaced().catch(() => undefined));
  // The site works as well without a worker, which browsers withhold on plain HTTP.
  if ('serviceWorker' in navigator && import.meta.env.PROD) {
    const install = () =>
      import('./register').then(({ registerWorker }) => registerWorker()).catch(() => undefined);
    addEventListener('load', () => void install());
  }
}
