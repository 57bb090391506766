import { answerOf, api } from './client';
import { ensureSession } from './session';
import type { NewTable, RoomAction } from './types';

export async function createTable(body: NewTable) {
  await ensureSession();
  return answerOf(api.POST('/api/tables', { body }));
}

export async function joinTable(code: string) {
  await ensureSession();
  return answerOf(api.POST('/api/tables/join', { body: { code } }));
}

/** Each action has a route named after it, whose body is the rest of the action. */
export async function act(id: string, { type, ...body }: RoomAction): Promise<void> {
  await ensureSession();
  await answerOf(api.POST(`/api/tables/{id}/${type}`, { params: { path: { id } }, body }));
}

/** The next table of the same people, for the same game unless another is named. */
export function rematch(id: string, game?: string) {
  return answerOf(
    api.POST('/api/tables/{id}/rematch', { params: { path: { id } }, body: { game } }),
  );
}
