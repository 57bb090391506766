/** Where a replay comes from: a table of this site, or a file that someone has opened. */
import { answerOf, api } from '../../api/client';
import type { PlayOn, Replay, Story, Track } from '../../api/replays';
import type { Room } from '../../api/types';

export interface Source extends Story {
  /** Tells it apart in the cache. */
  key: string;
  game: string;
  players: number;
  outcome: Room['outcome'];
  /** Absent for a file. */
  stored?: Replay;
  track(seat: number | null): Promise<Track>;
  playOn(wish: PlayOn): Promise<{ id: string }>;
}

export async function storedSource(id: string): Promise<Source> {
  const path = { id };
  const stored = await answerOf(api.GET('/api/replays/{id}', { params: { path } }));
  const { record, steps, table } = stored;
  return {
    ...{ key: id, game: table.game, players: table.seats.length, outcome: table.outcome },
    ...{ record, steps, stored },
    track: (seat) =>
      answerOf(
        api.GET('/api/replays/{id}/track', {
          params: { path, query: { seat: seat ?? undefined } },
        }),
      ),
    playOn: (body) => answerOf(api.POST('/api/replays/{id}/play-on', { params: { path }, body })),
  };
}

let opened = 0;

/** The server keeps no file, so its bytes go along with every question. */
export async function fileSource(file: File): Promise<Source> {
  const bytes = await file.arrayBuffer();
  const upload = { body: bytes, bodySerializer: () => bytes };
  return {
    ...(await answerOf(api.POST('/api/records', upload))),
    key: `file ${++opened}`,
    track: (seat) =>
      answerOf(
        api.POST('/api/records/track', {
          ...upload,
          params: { query: { seat: seat ?? undefined } },
        }),
      ),
    playOn: (query) => answerOf(api.POST('/api/records/play-on', { ...upload, params: { query } })),
  };
}
