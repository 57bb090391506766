/** The beats of a move, in milliseconds: the piece moves, the beam runs, and what it hit breaks. */
import type { Ply, Shot } from './types.gen';

export const MOVE_MS = 260;
const SQUARE_MS = 38;
const LONGEST_BEAM_MS = 1000;

export function beamMs(shot: Shot): number {
  return Math.min(LONGEST_BEAM_MS, shot.path.length * SQUARE_MS);
}

/** When the beam reaches a step of its path. */
export function reachedAt(shot: Shot, step: number): number {
  return MOVE_MS + (beamMs(shot) * step) / shot.path.length;
}

export function paceOf({ shot }: Ply): number {
  if (!shot) return MOVE_MS + 300;
  return MOVE_MS + beamMs(shot) + (shot.hits.length > 0 ? 1000 : 450);
}
