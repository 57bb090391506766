import { api, queryClient } from '../../api/client';
import { attempt, type Measure, type Person } from '../../api/community';

/** The desk's lists and the log both start with this key. */
export const MODERATION_KEY = 'moderation';

async function moderate(call: Parameters<typeof attempt>[0]): Promise<boolean> {
  const done = await attempt(call);
  await queryClient.invalidateQueries({ queryKey: [MODERATION_KEY] });
  return done;
}

export function removeMessage(id: string): Promise<boolean> {
  return moderate(api.DELETE('/api/moderation/messages/{id}', { params: { path: { id } } }));
}

export function closeReport(id: string): Promise<boolean> {
  return moderate(api.DELETE('/api/moderation/reports/{id}', { params: { path: { id } } }));
}

export function sanction(person: Person, measure: Measure, reason = ''): Promise<boolean> {
  const body = { user: person.id, measure, reason };
  return moderate(api.POST('/api/moderation/sanctions', { body }));
}
