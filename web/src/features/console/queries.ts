import { useQuery } from '@tanstack/react-query';
import { answerOf, api, queryClient } from '../../api/client';
import { attempt } from '../../api/community';

/** Every query of the console's own panels starts with this key. */
export const CONSOLE_KEY = 'console';
export const REFRESH_MS = 10_000;

export function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [CONSOLE_KEY] });
}

/** Awaits a call of `api`, says why if it is refused, and fetches the panel again. */
export async function change(call: Parameters<typeof attempt>[0]): Promise<void> {
  await attempt(call);
  await refresh();
}

export function useBackups() {
  return useQuery({
    queryKey: [CONSOLE_KEY, 'backups'],
    queryFn: () => answerOf(api.GET('/api/console/backups')),
    refetchInterval({ state: { data } }) {
      const verifying = data?.files.some(({ check }) => check?.verdict === 'running');
      return verifying || data?.plan?.running ? 500 : REFRESH_MS;
    },
  });
}
