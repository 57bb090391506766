import { useQuery } from '@tanstack/react-query';
import { answerOf, api } from '../../api/client';
import { refetch } from '../../api/refetch';
import type { components } from '../../api/schema.gen';
import { sessionQuery, useMe } from '../../api/session';

type Schemas = components['schemas'];

export type Audience = Schemas['ProfileAudience'];
export type Experience = Schemas['Experience'];
export type GameHonours = Schemas['GameHonours'];
export type Medal = Schemas['Medal'];
export type PlayRecord = Schemas['PlayRecord'];
export type Profile = Schemas['PublicProfile'];
export type Reward = Schemas['Reward'];

/** The start of every key here. */
const HONOURS = 'honours';

export const refreshHonours = () => refetch([HONOURS]);

/** What is shown depends on who asks, so the question waits until that is known. */
function useAsked(...key: (string | undefined)[]) {
  const session = useQuery(sessionQuery);
  return { queryKey: [HONOURS, session.data?.me?.user.id, ...key], enabled: !session.isPending };
}

export function useProfile(user: string) {
  return useQuery({
    ...useAsked('profile', user),
    queryFn: () => answerOf(api.GET('/api/people/{user}/profile', { params: { path: { user } } })),
  });
}

/** Someone's achievements, by default my own. */
export function useCabinet(user?: string) {
  return useQuery({
    ...useAsked('cabinet', user),
    queryFn: () =>
      answerOf(
        user
          ? api.GET('/api/people/{user}/achievements', { params: { path: { user } } })
          : api.GET('/api/achievements'),
      ),
  });
}

export function useMyHonours() {
  return useQuery({
    ...useAsked('mine'),
    enabled: useMe() !== null,
    staleTime: Infinity,
    queryFn: () => answerOf(api.GET('/api/me/honours')),
  });
}

/** Null until the server has dealt with the result, which it announces. */
export function useReward(id: string) {
  return useQuery({
    ...useAsked('reward', id),
    queryFn: async () =>
      (await answerOf(api.GET('/api/tables/{id}/reward', { params: { path: { id } } }))).reward,
  });
}

export async function changeHonours(body: Schemas['HonoursChange']): Promise<void> {
  await answerOf(api.PATCH('/api/me/honours', { body }));
  await refreshHonours();
}

/** Those that this page has shown, so that a slow answer cannot bring one up twice. */
const shown = new Set<string>();
const keyOf = ({ game, id, earned_at }: Medal) => `${game}/${id}/${earned_at}`;

export function isShown(medal: Medal): boolean {
  return shown.has(keyOf(medal));
}

/** If this fails, they are only announced once more on a later visit. */
export function markShown(medals: readonly Medal[]): void {
  const fresh = medals.filter((medal) => !isShown(medal));
  fresh.forEach((medal) => shown.add(keyOf(medal)));
  const body = { medals: fresh.map(({ game, id }) => ({ game, id: id ?? '' })) };
  if (fresh.length > 0) answerOf(api.POST('/api/me/honours/seen', { body })).catch(() => undefined);
}
