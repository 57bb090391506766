import type { QueryKey } from '@tanstack/react-query';
import { queryClient } from './client';

/** Asks again for all that is kept under a key, once the server has told of a change. */
export async function refetch(queryKey: QueryKey): Promise<void> {
  // An answer that is on its way may have left before the change.
  await queryClient.cancelQueries({ queryKey });
  await queryClient.invalidateQueries({ queryKey });
}
