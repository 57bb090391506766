import { usePreview } from '../../usePreview';
import { useTable } from '../board/table';
import type { Preview } from '../types.gen';

/** The server's odds for a move in the position shown; null until they have come. */
export function useOdds(move: string | null): Preview | null {
  const { preview, seq } = useTable();
  return usePreview(preview, seq, move) ?? null;
}
