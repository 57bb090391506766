import { call } from './client';
import { ensureSession } from './session';
import type { NewTable, RoomAction } from './types';

export async function createTable(table: NewTable): Promise<{ id: string }> {
  await ensureSession();
  return call('POST', 'api/tables', table);
}

export async function joinTable(code: string): Promise<{ id: string }> {
  await ensureSession();
  return call('POST', 'api/tables/join', { code });
}

export async function act(id: string, { type, ...body }: RoomAction): Promise<unknown> {
  await ensureSession();
  return call('POST', `api/tables/${id}/${type}`, body);
}

export function takeSeat(id: string): Promise<unknown> {
  return act(id, { type: 'sit' });
}

export function rematch(id: string): Promise<{ id: string }> {
  return call('POST', `api/tables/${id}/rematch`, {});
}
