import { expect, test } from 'vitest';
import { worstMistakes } from './mistakes';

const verdict = (step: number, seat: number, chance: number, best?: number) => ({
  ...{ step, seat, chance },
  ...(best && { better: { move: 'pass', chance: best, aim: null } }),
});

test('a seat’s mistakes are graded, the worst first, and noise is left out', () => {
  const verdicts = [
    verdict(1, 0, 0.5),
    verdict(2, 1, 0.1, 0.9),
    verdict(3, 0, 0.45, 0.5),
    verdict(4, 0, 0.1, 0.3),
    verdict(5, 0, 0.49, 0.5),
    verdict(6, 0, 0.2, 0.3),
  ];
  expect(worstMistakes(verdicts, 0).map(({ step, grade }) => [step, grade])).toEqual([
    [4, 'blunder'],
    [6, 'mistake'],
    [3, 'inaccuracy'],
  ]);
});
