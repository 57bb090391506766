import { infiniteQueryOptions, queryOptions, useQuery } from '@tanstack/react-query';
import { siteUrl } from '../../api/address';
import { answerOf, api, queryClient } from '../../api/client';
import { errorText } from '../../api/errors';
import type { components, paths } from '../../api/schema.gen';
import { ensureSession, sessionQuery } from '../../api/session';
import type { MapFile } from '../../games/eras/types.gen';
import { toast } from '../../ui';

type Schemas = components['schemas'];

export type Card = Schemas['MapCard'];
export type HubMap = Schemas['HubMap'];
export type MapDetails = Schemas['MapDetails'];
export type OwnMap = Schemas['OwnMap'];
export type Queue = Schemas['MapQueue'];
export type Verdict = Schemas['MapVerdict'];
export type Hints = NonNullable<paths['/api/maps']['post']['parameters']['query']>;

export interface Draft {
  map: OwnMap;
  file: MapFile;
}

export const ORDERS = ['rating', 'plays', 'date'] as const;
export type Order = (typeof ORDERS)[number];

/** Every list and page of maps starts with this key. */
export const MAPS_KEY = 'maps';

export const at = (id: string) => ({ params: { path: { id } } });

export const complain = (error: unknown): void => toast(errorText(error, 'maps'));

export function hubQuery(q: string, sort: Order) {
  return infiniteQueryOptions({
    queryKey: [MAPS_KEY, 'hub', q, sort],
    initialPageParam: 0,
    queryFn: ({ pageParam: page }) =>
      answerOf(api.GET('/api/maps', { params: { query: { q, sort, page } } })),
    getNextPageParam: ({ more }, pages) => (more ? pages.length : undefined),
    // A map that rises between two pages would be on both.
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ maps }) => maps).map((map) => [map.id, map])).values(),
    ],
  });
}

export function useOwnMaps() {
  const session = useQuery(sessionQuery);
  const user = session.data?.me?.user.id;
  return useQuery({
    queryKey: [MAPS_KEY, 'mine', user],
    queryFn: async () => (user ? (await answerOf(api.GET('/api/me/maps'))).maps : []),
    enabled: !session.isPending,
  });
}

export function useMapDetails(id: string, enabled = true) {
  const session = useQuery(sessionQuery);
  return useQuery({
    queryKey: [MAPS_KEY, 'details', id, session.data?.me?.user.id],
    queryFn: () => answerOf(api.GET('/api/maps/{id}', at(id))),
    enabled: enabled && !session.isPending,
  });
}

/** Fetched afresh for each visit, and never behind the editor's back. */
export function draftQuery(id: string) {
  return queryOptions({
    queryKey: ['draft', id],
    queryFn: () => answerOf(api.GET('/api/maps/{id}/draft', at(id))) as Promise<Draft>,
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** Awaits a call that changes a map, and says why if it is refused. */
export async function change(call: Parameters<typeof answerOf>[0]): Promise<boolean> {
  const done = await answerOf(call).then(
    () => true,
    (error: unknown) => (complain(error), false),
  );
  await queryClient.invalidateQueries({ queryKey: [MAPS_KEY] });
  return done;
}

/** A file goes to the server byte for byte, whatever its encoding. */
export async function createMap(source: Blob | Partial<MapFile>, query: Hints = {}) {
  await ensureSession();
  const bytes = source instanceof Blob ? source : JSON.stringify(source);
  const request = { params: { query }, body: {}, bodySerializer: () => bytes };
  return answerOf(api.POST('/api/maps', request));
}

export async function saveDraft(id: string, draft: { file: MapFile; revision: number }) {
  const params = { path: { id }, query: { revision: draft.revision } };
  const saved = await answerOf(api.PUT('/api/maps/{id}/draft', { params, body: draft.file }));
  void queryClient.invalidateQueries({ queryKey: [MAPS_KEY] });
  return saved.revision;
}

export async function testPlay(id: string): Promise<string> {
  return (await answerOf(api.POST('/api/maps/{id}/test-play', at(id)))).table;
}

export function fileUrl(id: string, format: 'json' | 'geojson', draft: boolean): string {
  return siteUrl(`api/maps/${id}/file?format=${format}&draft=${draft}`);
}
