import { useEffect, useState } from 'react';
import { answerOf, api } from '../../../api/client';
import { errorText } from '../../../api/errors';
import { ensureSession } from '../../../api/session';
import type { OpaqueGame } from '../../../games/catalog';
import { playSound, toast } from '../../../ui';
import { preferences } from '../../../ui/preferences';
import { type Frame, FrameQueue } from '../../table/frames';
import { PACE_FACTOR } from '../../table/useLiveTable';
import type { Schemas } from '../api';

export type Position = Schemas['PuzzlePosition'];

/** One try at a puzzle: sends its moves, and shows each answer's frames in their time. */
export function useAttempt(
  module: OpaqueGame,
  path: { game: string; id: string },
  start: Position,
) {
  const [position, setPosition] = useState(start);
  const [frames, setFrames] = useState<readonly Frame[]>(start.frames);
  const [resting, setResting] = useState(true);
  const [pending, setPending] = useState<readonly string[]>([]);
  const [hint, setHint] = useState<string | null>(null);
  const [queue] = useState(() => {
    const queue: FrameQueue<Frame> = new FrameQueue(
      ({ events, view }) => module.pace(events, view) * PACE_FACTOR[preferences.get().pace],
      (shown) => {
        shown
          .flatMap(({ events }) => events.flatMap((event) => module.sound?.(event, 0) ?? []))
          .forEach(playSound);
        setFrames((before) => [...before, ...shown]);
        setResting(queue.resting);
      },
    );
    return queue;
  });
  useEffect(() => () => void queue.clear(), [queue]);

  const { line } = position;
  const moves = line.filter((_, index) => index % 2 === 0);
  const ready = resting && pending.length === 0;
  const params = { path };
  const explain = (error: unknown) => {
    playSound('refuse');
    toast(errorText(error, path.game));
  };

  async function play(move: string) {
    if (!ready) return;
    setPending([move]);
    try {
      await ensureSession();
      const next = await answerOf(
        api.POST('/api/puzzles/{game}/{id}', { params, body: { moves: [...moves, move] } }),
      );
      setPosition(next);
      setHint(null);
      queue.push(next.frames);
    } catch (error) {
      explain(error);
    }
    setPending([]);
  }

  async function askHint() {
    try {
      await ensureSession();
      setHint(
        (await answerOf(api.POST('/api/puzzles/{game}/{id}/hint', { params, body: { moves } })))
          .move,
      );
    } catch (error) {
      explain(error);
    }
  }

  const preview = (move: string) =>
    answerOf(api.POST('/api/puzzles/{game}/{id}/preview', { params, body: { line, move } })).then(
      (answer) => answer.preview,
      () => null,
    );

  return { position, frames, ready, pending, hint, play, askHint, preview };
}
