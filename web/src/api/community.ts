/** Friends, notifications and my standing, as every page needs them. `News` keeps them current. */
import { useQuery } from '@tanstack/react-query';
import { toast } from '../ui/Toasts';
import { answerOf, api } from './client';
import { errorText } from './errors';
import type { components } from './schema.gen';
import { useMe } from './session';

type Schemas = components['schemas'];

export type Alerts = Schemas['Alerts'];
export type AuditEntry = Schemas['AuditEntry'];
export type ChatHistory = Schemas['ChatHistory'];
export type ChatMessage = Schemas['ChatMessage'];
export type Circle = Schemas['Circle'];
export type Friend = Schemas['Friend'];
export type Marked = Schemas['Marked'];
export type Measure = Schemas['Measure'];
export type Membership = Schemas['Membership'];
export type Note = Schemas['Notification'];
export type Person = Schemas['Person'];
export type Report = Schemas['Report'];

/** Each is also the type of the socket's message that says to fetch it again. */
export const COMMUNITY_LISTS = ['membership', 'friends', 'notifications'] as const;

/** Nobody announces the end of a mute. */
const MUTE_CHECK_MS = 20_000;

function useList(list: (typeof COMMUNITY_LISTS)[number]) {
  const user = useMe()?.user.id;
  return { queryKey: [list, user], enabled: user !== undefined, staleTime: Infinity };
}

export function useMembership() {
  return useQuery({
    ...useList('membership'),
    queryFn: () => answerOf(api.GET('/api/me/community')),
    refetchInterval: ({ state }) => (state.data?.muted_until ? MUTE_CHECK_MS : false),
  });
}

export function useCircle() {
  return useQuery({ ...useList('friends'), queryFn: () => answerOf(api.GET('/api/friends')) });
}

export function useNotes() {
  return useQuery({
    ...useList('notifications'),
    queryFn: async () => (await answerOf(api.GET('/api/notifications'))).notifications,
  });
}

/** Whether I want to be told of my turn in this way. */
export function useAlert(way: keyof Alerts): boolean {
  const { data, isLoading } = useMembership();
  return data?.alerts[way] ?? !isLoading;
}

export function useIsStaff(): boolean {
  return (useMembership().data?.role ?? 'member') !== 'member';
}

/** Awaits a call of `api`, and says why if it is refused. */
export function attempt(call: Parameters<typeof answerOf>[0]): Promise<boolean> {
  return answerOf(call).then(
    () => true,
    (error: unknown) => {
      toast(errorText(error));
      return false;
    },
  );
}
