import { useEffect, useEffectEvent, useState } from 'react';
import { useTable } from '../board/table';
import type { Preview } from '../types.gen';

/** The server's odds for a move in the position shown; null until they have come. */
export function usePreview(move: string | null): Preview | null {
  const { preview, seq } = useTable();
  const [known, setKnown] = useState<{ move: string; seq: number; odds: Preview | null }>();
  const ask = useEffectEvent(preview);
  useEffect(() => {
    if (move === null) return;
    let wanted = true;
    void ask(move).then((odds) => wanted && setKnown({ move, seq, odds }));
    return () => void (wanted = false);
  }, [move, seq]);
  return known?.move === move && known.seq === seq ? known.odds : null;
}
