/** A shorthand for the fixed pictures of the cover and the rules. */
import { type Figure, figureOf, type Ray } from '../geometry';
import type { Kind } from '../types.gen';

const KINDS: Record<string, Kind> = {
  k: 'king',
  s: 'shooter',
  p: 'protector',
  m: 'mirror',
  t: 'triangle',
};

/** Pieces as records write them, such as `Ke3 tb4se`. */
export function sketch(pieces: string): Figure[] {
  return [...pieces.matchAll(/(\w)([a-j]\d+)(\w*)/g)].map(
    ([, letter = '', square = '', facing = '']) =>
      figureOf({
        square,
        facing,
        kind: KINDS[letter.toLowerCase()] ?? 'king',
        seat: letter === letter.toUpperCase() ? 0 : 1,
      }),
  );
}

/** A beam through these corners. */
export function ray(corners: string, heading: Ray['heading'], end: Ray['end'] = 'edge'): Ray {
  return { path: corners.split(' '), heading, end };
}
