import type { Page } from '@playwright/test';
import { Unpacker } from '../../src/api/unpacker';

/** Hands over the JSON text of each message that a page's sockets receive from now on. */
export function onSocketText(page: Page, hear: (text: string) => void): void {
  page.on('websocket', (socket) => {
    const unpacker = new Unpacker();
    socket.on('framereceived', ({ payload }) => hear(unpacker.text(payload)));
  });
}
