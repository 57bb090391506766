import { api, queryClient } from '../../api/client';
import { attempt, type Circle, type Person } from '../../api/community';

export type Tie = 'none' | 'friend' | 'incoming' | 'outgoing' | 'blocked';

export function tieTo({ id }: Person, circle: Circle | undefined): Tie {
  if (circle?.friends.some(({ user }) => user.id === id)) return 'friend';
  const lists = ['blocked', 'incoming', 'outgoing'] as const;
  return lists.find((list) => circle?.[list].some((person) => person.id === id)) ?? 'none';
}

function change(method: 'put' | 'delete', list: 'friends' | 'blocks') {
  return async ({ id }: Person): Promise<boolean> => {
    const params = { path: { user: id } };
    const done = await attempt(api.request(method, `/api/${list}/{user}`, { params }));
    await queryClient.invalidateQueries({ queryKey: ['friends'] });
    return done;
  };
}

/** Asks, or accepts. */
export const befriend = change('put', 'friends');
/** Declines, withdraws or removes. */
export const unfriend = change('delete', 'friends');
export const block = change('put', 'blocks');
export const unblock = change('delete', 'blocks');

export function invite(friend: Person, table: string): Promise<boolean> {
  return attempt(api.POST('/api/invitations', { body: { friend: friend.id, table } }));
}
