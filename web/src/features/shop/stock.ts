/** What the shop holds, and the calls that change what I have and wear. */
import { useMutation, useQuery } from '@tanstack/react-query';
import { answerOf, api, queryClient } from '../../api/client';
import { errorText } from '../../api/errors';
import type { components } from '../../api/schema.gen';
import { changeSession, sessionQuery } from '../../api/session';
import { toast } from '../../ui';
import type { Slot } from '../../ui/looks';

type Schemas = components['schemas'];

export type Item = Schemas['ShopItem'] & { slot: Slot | 'emotes' };
export type Stock = Omit<Schemas['ShopStock'], 'items'> & { items: Item[] };
export type Order = Schemas['GoldOrder'];
export type GoldEntry = Schemas['GoldEntry'];

/** The shop's shelves, and the slots on each. */
export const SHELVES = {
  cards: ['back', 'table'],
  snell: ['pieces', 'board'],
  eras: ['units', 'marker', 'dice', 'map'],
  profile: ['icon', 'frame', 'banner'],
  emotes: ['emotes'],
} as const satisfies Record<string, Item['slot'][]>;

/** Ledgers and orders are kept under this key, and fetched again whenever my gold changes. */
export const GOLD_KEY = 'gold';

export function useStock() {
  const session = useQuery(sessionQuery);
  return useQuery({
    queryKey: [GOLD_KEY, 'stock', session.data?.me?.user.id],
    queryFn: async () => (await answerOf(api.GET('/api/shop/items'))) as Stock,
    enabled: !session.isPending,
  });
}

export function sayWhy(error: unknown): void {
  toast(errorText(error, 'shop'));
}

export function refreshGold(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [GOLD_KEY] });
}

export function useBuy() {
  return useMutation({
    mutationFn: (item: string) =>
      changeSession(api.POST('/api/shop/purchases', { body: { item } })),
    onError: sayWhy,
    onSettled: refreshGold,
  });
}

export function useWear() {
  return useMutation({
    scope: { id: 'looks' },
    mutationFn: ({ slot, item }: { slot: Slot; item: string | null }) =>
      changeSession(
        api.PUT('/api/me/looks/{slot}', { params: { path: { slot } }, body: { item } }),
      ),
    onError: sayWhy,
  });
}
