import { answerOf, api } from '../../../api/client';
import { type Schemas, useProgress } from '../api';

export type Tier = Schemas['PuzzleTier'];

export function useTiers(game: string) {
  return useProgress(['puzzles', game], () =>
    answerOf(api.GET('/api/puzzles/{game}', { params: { path: { game } } })),
  );
}

export function isSolved({ progress }: Schemas['PuzzleInfo']): boolean {
  return progress === 'solved' || progress === 'flawless';
}

/** The first unsolved puzzle after this one, going round to the start. */
export function nextUnsolved(tiers: readonly Tier[], after?: string): string | undefined {
  const all = tiers.flatMap(({ puzzles }) => puzzles);
  const at = all.findIndex(({ id }) => id === after);
  return [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].find(
    (puzzle) => !isSolved(puzzle),
  )?.id;
}
