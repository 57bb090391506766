import { api, queryClient } from '../../api/client';
import { attempt, type Membership } from '../../api/community';
import { useMe } from '../../api/session';

/** Changes my chat switch or my alerts. The page shows it at once, and goes back if it is refused. */
export function useChangeMembership() {
  const queryKey = ['membership', useMe()?.user.id];
  return (body: Partial<Pick<Membership, 'chat' | 'alerts'>>): void => {
    queryClient.setQueryData<Membership>(queryKey, (old) => old && { ...old, ...body });
    void attempt(api.PATCH('/api/me/community', { body })).then(() =>
      Promise.all(
        [queryKey, ['chat'], ['friends']].map((queryKey) =>
          queryClient.invalidateQueries({ queryKey }),
        ),
      ),
    );
  };
}
