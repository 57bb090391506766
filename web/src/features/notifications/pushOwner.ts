import { recall, remember } from '../../ui/storage';

/** The person for whom this browser has subscribed to Web Push, if any. */
export const pushOwner = {
  get: () => recall<{ user: string | null }>('push', { user: null }).user,
  set: (user: string | null) => remember('push', { user }),
};
