import { useSyncExternalStore } from 'react';
import { siteUrl } from './address';
import { Link, type LinkStatus } from './link';

let build: string | undefined;

function dial(): WebSocket {
  const socket = new WebSocket(siteUrl('api/socket?pack=lz4').replace(/^http/, 'ws'));
  socket.addEventListener('message', reloadOnNewBuild, { once: true });
  return socket;
}

/** A newer server may speak differently and no longer has this page's scripts. */
function reloadOnNewBuild(event: MessageEvent<string>): void {
  const hello = JSON.parse(event.data) as { build?: string };
  build ??= hello.build;
  if (hello.build && hello.build !== build) location.reload();
}

export const link = new Link(dial);

addEventListener('online', () => link.wake());
addEventListener('offline', () => link.wake());
document.addEventListener('visibilitychange', () => document.hidden || link.wake());

export function useLinkStatus(): LinkStatus {
  return useSyncExternalStore(link.status.subscribe, link.status.get);
}
