/** Where a table stands in its lesson. */
import type { Schemas } from '../api';

export type Script = Schemas['LessonScript'];

export interface Place {
  /** One past the last step, for the closing remarks. */
  step: number;
  say: Script['closing'];
  /** The step's moves that are still to be made. */
  due: string[];
}

/** The step whose move is due at `seq`, else the closing; null if the game has left the script. */
export function placeAt({ steps, closing, end }: Script, seq: number): Place | null {
  for (const [step, { say, play }] of steps.entries()) {
    const next = play.findIndex((move) => move.seq === seq);
    if (next >= 0) return { step, say, due: play.slice(next).map(({ move }) => move) };
  }
  return seq >= end ? { step: steps.length, say: closing, due: [] } : null;
}

/** Whether these are the next of the moves that are due. Moves sent together may come in any order. */
export function areDue(sent: readonly string[], due: readonly string[]): boolean {
  return sent.toSorted().join() === due.slice(0, sent.length).toSorted().join();
}
