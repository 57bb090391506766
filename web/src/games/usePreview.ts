import { useEffect, useEffectEvent, useState } from 'react';

/**
 * The server's preview of a move: undefined while it is awaited, null if it could not be had.
 * It is asked for again whenever `position` changes.
 */
export function usePreview<Preview>(
  preview: (move: string) => Promise<Preview | null>,
  position: string | number,
  move: string | null,
): Preview | null | undefined {
  const [answer, setAnswer] = useState<{ question: string; preview: Preview | null }>();
  const question = `${position} ${move}`;
  const ask = useEffectEvent(preview);
  useEffect(() => {
    if (move === null) return;
    let wanted = true;
    void ask(move).then((preview) => wanted && setAnswer({ question, preview }));
    return () => {
      wanted = false;
    };
  }, [move, question]);
  return answer?.question === question ? answer.preview : undefined;
}
