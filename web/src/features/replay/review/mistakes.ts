import type { MoveVerdict } from '../../../api/replays';

/** The least loss of winning chances for each grade. A smaller one is within the expert's own noise. */
const GRADES = [
  ['blunder', 0.2],
  ['mistake', 0.1],
  ['inaccuracy', 0.02],
] as const;
const LISTED = 5;

export interface Mistake extends MoveVerdict {
  better: NonNullable<MoveVerdict['better']>;
  loss: number;
  grade: (typeof GRADES)[number][0];
}

/** A seat's worst mistakes, the worst first. */
export function worstMistakes(verdicts: readonly MoveVerdict[], seat: number): Mistake[] {
  const mistakes = verdicts.flatMap(({ better, ...verdict }) => {
    if (!better || verdict.seat !== seat) return [];
    // Chances come in thousandths, and 0.3 − 0.1 must not fall short of 0.2.
    const loss = Math.round((better.chance - verdict.chance) * 1000) / 1000;
    const grade = GRADES.find(([, least]) => loss >= least)?.[0];
    return grade ? [{ ...verdict, better, loss, grade }] : [];
  });
  return mistakes.sort((a, b) => b.loss - a.loss).slice(0, LISTED);
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
